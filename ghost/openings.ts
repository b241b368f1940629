/** Seeded openings, which keep deterministic bots from replaying one game. @module */
import type { WordIndex } from "../dictionaries/word_index.ts";
import { Random } from "../support/random.ts";
import { Solver } from "./solver.ts";

/**
 * Draws distinct openings: fragments of even length that are not words, that can be reached without
 * losing, and that leave the first player a letter that does not lose at once. Shorter ones come
 * first, and a larger `count` only adds to the end. A small list may have fewer than `count`.
 */
export function drawOpenings(
  index: WordIndex,
  minLength: number,
  count: number,
  seed: number,
): string[] {
  const solver = new Solver(index, minLength);
  const extend = (fragment: string): string[] =>
    solver.safeLetters(fragment).map((letter) => fragment + letter);
  let openings: string[] = [];
  for (let level = [""]; level.length > 0 && openings.length < count;) {
    level = level.flatMap(extend).flatMap(extend);
    const playable = level.filter((fragment) => !index.has(fragment) && extend(fragment).length);
    openings = openings.concat(new Random(seed, "openings", openings.length).shuffled(playable));
  }
  return openings.slice(0, count);
}
