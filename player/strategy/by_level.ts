/** Weaker levels are the best strategy with lapses of attention. @module */
import type { Level } from "../../ghost/levels.ts";
import { Random } from "../../support/random.ts";
import type { Strategy } from "./strategy.ts";

/** The share of its moves that a level thinks about. The others only avoid losing at once. */
const ATTENTION: Readonly<Record<Level, number>> = {
  perfect: 1,
  strong: 0.75,
  casual: 0.35,
  random: 0,
};

/** Plays at a level. The letter depends only on the rules, the level, the seed and the fragment. */
export function playAtLevel(
  strategy: Strategy,
  level: Level,
  seed: number,
): (fragment: string) => string {
  return (fragment) => {
    const random = new Random(seed, level, fragment);
    const careless = random.next() < ATTENTION[level] ? [] : strategy.safeLetters(fragment);
    return careless.length > 0 ? random.pick(careless) : strategy.bestLetter(fragment, random);
  };
}
