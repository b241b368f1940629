/** Who wins from a fragment, in either variant, as data and as sentences. @module */
import type { WordIndex } from "../../dictionaries/word_index.ts";
import { type ShortWords, Solver } from "../../ghost/solver.ts";
import { SuperghostSolution } from "../../ghost/superghost/solver.ts";
import { Substrings } from "../../ghost/superghost/substrings.ts";

/** The games that can be solved. */
export const VARIANTS = ["ghost", "superghost"] as const;

/** The rules to solve under, besides the list. */
export interface SolveRules {
  readonly variant: typeof VARIANTS[number];
  readonly minLength: number;
  readonly shortWords: ShortWords;
}

/** What `solve --json` prints. */
export interface Answer {
  readonly fragment: string;
  /** The fragments that the player to move can make and still win, sorted. */
  readonly winning: readonly string[];
  /** Who wins with best play, of the players who moved first and second from the empty fragment. */
  readonly winner: "first" | "second";
  /** The fragments that follow when the winner hurries and the loser holds out. */
  readonly line: readonly string[];
  /** Why the player who made the fragment has already lost, if they have. */
  readonly over: "word" | "dead-fragment" | null;
}

/** Solves the game from a fragment in capitals. */
export function solve(index: WordIndex, rules: SolveRules, fragment: string): Answer {
  const solveVariant = rules.variant === "ghost" ? solveGhost : solveSuperghost;
  const { winning, line, over } = solveVariant(index, rules, fragment);
  const moverWins = over !== null || winning.length > 0;
  const winner = moverWins === (fragment.length % 2 === 0) ? "first" : "second";
  return { fragment, winning, winner, line, over };
}

type Solved = Pick<Answer, "winning" | "line" | "over">;

function solveGhost(index: WordIndex, rules: SolveRules, fragment: string): Solved {
  const solver = new Solver(index, rules.minLength, rules.shortWords);
  const end = solver.bestLine(fragment);
  return {
    winning: solver.winningLetters(fragment).map((letter) => fragment + letter),
    line: [...end].map((_, at) => end.slice(0, at + 1)).slice(fragment.length),
    over: solver.judge(fragment) ?? null,
  };
}

function solveSuperghost(index: WordIndex, rules: SolveRules, fragment: string): Solved {
  const substrings = Substrings.of(index.words());
  const solution = new SuperghostSolution(substrings, rules.minLength, rules.shortWords);
  return {
    winning: solution.winningMoves(fragment),
    line: solution.bestLine(fragment),
    over: solution.judge(fragment) ?? null,
  };
}

/** The answer for a person, line by line. */
export function describeAnswer(answer: Answer, rules: SolveRules): string[] {
  const { fragment, winning, winner, line, over } = answer;
  const loser = winner === "first" ? "second" : "first";
  if (over) {
    const word = rules.shortWords === "drop"
      ? `word of ${rules.minLength} letters or more`
      : "word";
    const cause = over === "word"
      ? `${fragment} is a word`
      : `No ${word} ${rules.variant === "ghost" ? "starts with" : "contains"} ${fragment}`;
    return [`${cause}: the ${loser} player, who made it, has lost.`];
  }
  const end = line.at(-1) ?? fragment;
  // The loser makes the last fragment only where it is a word; otherwise they have no move.
  const loserMadeEnd = (end.length % 2 === 1) === (loser === "first");
  const ending = loserMadeEnd
    ? `the ${loser} player completes a word`
    : `the ${loser} player has no letter to add`;
  const mover = winning.length > 0 ? winner : loser;
  return [
    `${fragment ? `From ${fragment}, the` : "The"} ${mover} player is to move, and ${
      mover === winner ? "wins" : "loses"
    }.`,
    `Winning moves: ${winning.join(", ") || "none"}`,
    `Best play: ${line.length > 0 ? `${line.join(", ")} (${ending})` : ending}`,
  ];
}
