/**
 * What a page's script is given. A class of 200 has 39,800 games, so each is a tuple, and a move is
 * reviewed once however many games it was made in. The form is private to one file: the script
 * that reads it lies beside it.
 *
 * @module
 */
import type { MoveReview } from "../../ghost/analysis.ts";
import type { Reason, Side } from "../../ghost/rules.ts";

/** A game as a page shows it. */
export interface ShownGame {
  readonly id: string;
  /** Indexes into {@link PageData.teams}. */
  readonly teams: readonly [number, number];
  /** Null where both forfeit. */
  readonly loser: Side | null;
  readonly reason: Reason;
  readonly round: number;
  readonly opening: string;
  readonly fragment: string;
  /** An index into {@link PageData.details}. */
  readonly detail: number;
  /** Milliseconds for each move; null where they are withheld. */
  readonly times: readonly (number | null)[];
}

/** A {@link ShownGame} without the keys. */
export type PackedGame = readonly [
  id: string,
  first: number,
  second: number,
  loser: Side | null,
  reason: Reason,
  round: number,
  opening: string,
  fragment: string,
  detail: number,
  times: readonly (number | null)[],
];

/** The contents of a page's `#data`. */
export interface PageData {
  /** In the class's report, best first. */
  readonly teams: readonly string[];
  readonly games: readonly PackedGame[];
  readonly details: readonly string[];
  /** Each fragment that a move made, with its {@link packMove}. */
  readonly moves: Readonly<Record<string, string>>;
  /** Only in the class's report. */
  readonly cross?: CrossTable;
  /** Only in a team's page: that team. */
  readonly own?: number;
}

/** Rows and columns are in the order of {@link PageData.teams}. */
export interface CrossTable {
  readonly ranks: readonly number[];
  /** The games that the row's team won against the column's. */
  readonly wins: readonly (readonly number[])[];
  /** Pairs in which both teams forfeited, as `row,column` both ways round, and how often. */
  readonly forfeits: Readonly<Record<string, number>>;
}

/** Puts the keys back. */
export function unpackGame(packed: PackedGame): ShownGame {
  const [id, first, second, loser, reason, round, opening, fragment, detail, times] = packed;
  return { id, teams: [first, second], loser, reason, round, opening, fragment, detail, times };
}

/** A review as a short text, without what its fragment already says. */
export function packMove({ fragment, winning, word, better, ends }: MoveReview): string {
  const { length } = fragment;
  return [winning.join(""), word.slice(length), better?.slice(length - 1), ends].join();
}

/** The reverse of {@link packMove}. */
export function unpackMove(fragment: string, packed: string): MoveReview {
  const [winning, rest, better, ends] = packed.split(",");
  return {
    fragment,
    mark: better ? "threw" : winning ? "kept" : "lost",
    winning: [...winning],
    word: fragment + rest,
    ...(better && { better: fragment.slice(0, -1) + better }),
    ...(ends && { ends: ends as MoveReview["ends"] }),
  };
}

/** The reviews of a game's moves, from their packed forms. */
export function movesOf(
  { opening, fragment }: Pick<ShownGame, "opening" | "fragment">,
  packedAt: (fragment: string) => string,
): MoveReview[] {
  return Array.from(fragment.slice(opening.length), (_, at) => {
    const made = fragment.slice(0, opening.length + at + 1);
    return unpackMove(made, packedAt(made));
  });
}
