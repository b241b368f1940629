/** What the levels of our player ask of a way to play. @module */
import type { WordIndex } from "../../dictionaries/word_index.ts";
import type { Random } from "../../support/random.ts";

/** Chooses letters. Fragments and letters are in capitals. */
export interface Strategy {
  /** The best letter. There is always one, even where every letter loses. */
  bestLetter(fragment: string, random: Random): string;
  /** The letters that do not lose at once, as far as the rules are known. */
  safeLetters(fragment: string): string[];
}

/** For when every letter loses: one that completes a word on some list, or else any. */
export function lastLetter(fragment: string, indexes: readonly WordIndex[]): string {
  for (const index of indexes) {
    const node = index.firstChild(index.find(fragment));
    if (node) return index.letterOf(node);
  }
  return "S";
}
