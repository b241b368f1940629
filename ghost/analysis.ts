/**
 * Judging the moves of a game against best play. The review of a move depends only on the fragment
 * that it made. Only the solver's type is imported, so pages can bundle the sentences.
 *
 * ```ts
 * const solver = new Solver(WordIndex.fromWords(["ghost", "ghouls"]), 4);
 * const moves = reviewMoves(solver, "GHOULS");
 * describeMove(moves[3], "BEN", "ADA");
 * // U throws away the win: best play now leaves BEN to finish GHOULS.
 * // S would have won, leaving ADA to finish GHOST.
 * ```
 *
 * @module
 */
import { makeList } from "../support/wording.ts";
import type { Side } from "./rules.ts";
import type { Solver } from "./solver.ts";

/** A move kept a won position, threw one away, or was made where no letter wins. */
export const MARKS = ["kept", "threw", "lost"] as const;

/** One of {@link MARKS}. */
export type Mark = typeof MARKS[number];

/** Each mark as a label. */
export const MARK_LABELS: Readonly<Record<Mark, string>> = {
  kept: "keeps the win",
  threw: "throws away the win",
  lost: "no win to keep",
};

/** What best play makes of one move. */
export interface MoveReview {
  /** The fragment that the move made. Its last letter is the move. */
  readonly fragment: string;
  readonly mark: Mark;
  /** The letters that won from where the move was made, from A to Z. */
  readonly winning: readonly string[];
  /** Where best play ends after the move; the fragment itself where the move ended the game. */
  readonly word: string;
  /** Where the win was thrown away, the word in which best play would have ended. */
  readonly better?: string;
  /** How the move lost the game on the spot, if it did. */
  readonly ends?: "word" | "dead-fragment";
}

/** Judges the last letter of a fragment. */
export function reviewMove(solver: Solver, fragment: string): MoveReview {
  const before = fragment.slice(0, -1);
  const winning = solver.winningLetters(before);
  const mark = winning.length === 0
    ? "lost"
    : winning.includes(fragment.slice(-1))
    ? "kept"
    : "threw";
  const ends = solver.judge(fragment);
  return {
    fragment,
    mark,
    winning,
    word: solver.bestLine(fragment),
    ...(mark === "threw" && { better: solver.bestLine(before) }),
    ...(ends && { ends }),
  };
}

/**
 * Judges each letter after the opening, up to the first that ends the game. Sides alternate, so
 * the move at index `at` is that of side `at % 2`.
 */
export function reviewMoves(solver: Solver, fragment: string, opening = ""): MoveReview[] {
  const moves: MoveReview[] = [];
  for (let length = opening.length; length < fragment.length && !moves.at(-1)?.ends; length++) {
    moves.push(reviewMove(solver, fragment.slice(0, length + 1)));
  }
  return moves;
}

/**
 * The index of the move that cost the loser the game: its last chance, thrown away. There is none
 * where the loser never had a win, or kept its last one and then lost by a fault.
 */
export function findLosingMove(moves: readonly MoveReview[], loser: Side): number | undefined {
  // The winner's last move gave a win back, which the loser never got to play.
  if (moves.length % 2 === loser && moves.at(-1)?.mark === "threw") return undefined;
  const last = moves.findLastIndex(({ mark }, at) => at % 2 === loser && mark !== "lost");
  return moves[last]?.mark === "threw" ? last : undefined;
}

/** Says what a move did, and why. The names are used as objects, so "you" will do. */
export function describeMove(move: MoveReview, mover: string, opponent: string): string {
  const { fragment, mark, winning, word, better, ends } = move;
  const letter = fragment.slice(-1);
  // A line that stops on the winner's letter is a short word that cannot be added to.
  const leaving = (end: string, moverLoses: boolean): string => {
    const isLosersLetter = ((end.length - fragment.length) % 2 === 0) === moverLoses;
    const fate = isLosersLetter ? "to finish" : "with no letter to add to";
    return `${moverLoses ? mover : opponent} ${fate} ${end}`;
  };
  const ending = ends &&
    (ends === "word" ? `${letter} finishes the word ${word}.` : `No word starts with ${word}.`);
  if (mark === "kept") return `${letter} keeps the win: best play leaves ${leaving(word, false)}.`;
  if (better === undefined) {
    return ending
      ? `${ending} No letter could have won.`
      : `No letter wins here: after ${letter}, best play leaves ${leaving(word, true)}.`;
  }
  const how = winning.length === 1 ? ", leaving" : `; ${better[fragment.length - 1]} leaves`;
  const fault = ending ??
    `${letter} throws away the win: best play now leaves ${leaving(word, true)}.`;
  return `${fault} ${makeList(winning, "or")} would have won${how} ${leaving(better, false)}.`;
}

/** Says where a game was decided. `name` is the loser's, used as a subject. */
export function describeLoss(moves: readonly MoveReview[], loser: Side, name: string): string {
  const at = findLosingMove(moves, loser);
  if (at !== undefined) {
    const { fragment, winning } = moves[at];
    const place = fragment.length === 1 ? "as the first letter" : `after ${fragment.slice(0, -1)}`;
    const instead = `${makeList(winning, "or")} would have won`;
    return `${name} lost the game at move ${at + 1}, with ${
      fragment.slice(-1)
    } ${place}: ${instead}.`;
  }
  const last = moves.at(-1);
  if (last === undefined) return `${name} lost before any letter was played.`;
  const isLosers = (moves.length - 1) % 2 === loser;
  return isLosers === (last.mark === "kept")
    ? `${name} could still have won from ${last.fragment}, where the game stopped.`
    : `${name} never had a winning letter to play.`;
}
