/**
 * Superghost, solved exactly. A letter goes on either end, and the fragment must stay inside a word.
 *
 * ```ts
 * const solution = new SuperghostSolution(Substrings.of(["BAKE", "CAKES"]), 4);
 * solution.winningMoves("AK"); // ["BAK"]
 * ```
 *
 * One {@link Substrings} serves any number of solutions, and is most of the cost.
 *
 * @module
 */
import type { ShortWords } from "../solver.ts";
import { EMPTY, NOWHERE, type Substrings } from "./substrings.ts";

/** A game's score is this less its last fragment's length: early wins and late losses are best. */
const WIN = 0x7fff;

/** The score of a substring that only dropped words, or words of other lists, hold. */
const DEAD = 0;

/** The value of every position, under one list and one minimum. Fragments are in capitals. */
export class SuperghostSolution {
  readonly substrings: Substrings;
  readonly minLength: number;
  readonly #list: number;
  /** By substring, the score of the player who made it. */
  readonly #scores: Int16Array;

  /**
   * @param shortWords With `drop`, words shorter than the minimum count as absent from the list.
   * @param list Which of the lists that were indexed is the judge's.
   */
  constructor(
    substrings: Substrings,
    minLength: number,
    shortWords: ShortWords = "keep",
    list = 0,
  ) {
    this.#list = list;
    this.substrings = substrings;
    this.minLength = minLength;
    // Until the loop reaches a substring, its entry holds the score of the best reply to it.
    const scores = this.#scores = new Int16Array(substrings.size);
    const keep = shortWords === "keep";
    for (let node = substrings.size - 1; node > EMPTY; node--) {
      const length = substrings.length(node);
      const reply = scores[node];
      const isWord = substrings.isWord(node, list);
      let score: number;
      if (isWord && length >= minLength) score = length - WIN;
      else if (reply !== DEAD) score = -reply;
      else if (isWord && keep) score = WIN - (length + 1);
      else continue;
      scores[node] = score;
      const stem = substrings.stem(node), tail = substrings.tail(node);
      if (scores[stem] === DEAD || scores[stem] < score) scores[stem] = score;
      if (scores[tail] === DEAD || scores[tail] < score) scores[tail] = score;
    }
  }

  /** Whether the player who makes this substring wins with best play. */
  wins(node: number): boolean {
    return this.#scores[node] > 0;
  }

  /** Ranks the safe substrings that a player might make: early wins first, early losses last. */
  score(node: number): number {
    return this.#scores[node];
  }

  /** Whether the player who makes this substring has completed a word that loses. */
  ends(node: number): boolean {
    const { substrings } = this;
    return substrings.length(node) >= this.minLength && substrings.isWord(node, this.#list);
  }

  /** Whether a player may make this substring without losing by it. */
  isSafe(node: number): boolean {
    return node === EMPTY || this.#scores[node] !== DEAD && !this.ends(node);
  }

  /** Why the player who made a fragment has lost by it, if they have. */
  judge(fragment: string): "word" | "dead-fragment" | undefined {
    if (fragment === "") return undefined;
    const node = this.substrings.find(fragment);
    if (node === NOWHERE || this.#scores[node] === DEAD) return "dead-fragment";
    return this.ends(node) ? "word" : undefined;
  }

  /** The fragments inside a word that the player to move can make, sorted. None once it is over. */
  moves(fragment: string): string[] {
    return this.#texts(this.#options(fragment));
  }

  /** The fragments that the player to move can make and still win, sorted. */
  winningMoves(fragment: string): string[] {
    return this.#texts(this.#options(fragment).filter((node) => this.wins(node)));
  }

  /**
   * The fragments that follow when the winner hurries and the loser holds out. The last is a word
   * that loses, or else a short word to which no letter can be added.
   */
  bestLine(fragment: string): string[] {
    const line: string[] = [];
    for (let options; (options = this.#options(line.at(-1) ?? fragment)).length > 0;) {
      const best = Math.max(...options.map((node) => this.#scores[node]));
      line.push(this.#texts(options.filter((node) => this.#scores[node] === best))[0]);
    }
    return line;
  }

  #options(fragment: string): number[] {
    if (this.judge(fragment)) return [];
    return this.substrings.extensions(this.substrings.find(fragment))
      .filter((node) => this.#scores[node] !== DEAD);
  }

  #texts(nodes: readonly number[]): string[] {
    return nodes.map((node) => this.substrings.text(node)).sort();
  }
}
