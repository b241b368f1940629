/** Laying what a player types over an entry's cells. @module */
import { cellsOf } from "../../puzzle/answer.ts";

/** Typed text as it falls on an entry. */
export interface Draft {
  /** Each cell's letter, released or typed. */
  readonly cells: readonly (string | null)[];
  /** The covered cell that the next letter would fill, or -1. */
  readonly caret: number;
  /** What to send: the cells where they make a whole word, else the text as it was typed. */
  readonly guess: string;
}

/**
 * Fits text to an entry. A released letter may be typed again or skipped, as solvers do both.
 * Text that runs over is sent as it is, which is how an answer with a rebus cell gets in.
 */
export function fitDraft(letters: readonly (string | null)[], text: string): Draft {
  const typed = cellsOf(text.replace(/\s/g, ""));
  let used = 0;
  const cells = letters.map((letter): string | null => {
    if (letter === null) return typed[used++] ?? null;
    const parts = cellsOf(letter);
    if (parts.every((part, at) => part === typed[used + at])) used += parts.length;
    return letter;
  });
  const isCompleted = used === typed.length && cells.join("") !== typed.join("");
  return { cells, caret: cells.indexOf(null), guess: isCompleted ? cells.join("") : text.trim() };
}
