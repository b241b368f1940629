/**
 * The rules of the crossword game, as functions from one state to the next. Players count from 1.
 * A right answer scores and keeps the turn; a wrong one passes it to the next who is present.
 *
 * @module
 */
import type { BoardView, Guess } from "../protocol/messages.ts";
import { isAnswer } from "../puzzle/answer.ts";
import { type Board, type Position, positionsOf } from "../puzzle/board.ts";

/** A game in play. */
export interface Game {
  readonly board: Board;
  /** For each of the board's entries, who answered it. */
  readonly solvedBy: readonly (number | null)[];
  /** For each player, whether they are here to take a turn. */
  readonly present: readonly boolean[];
  readonly turn: number;
}

/** What came of a guess. A refused one changes nothing. */
export type Verdict =
  | { readonly game: Game; readonly correct: boolean }
  | { readonly refused: "not-your-turn" | "not-open" };

/** A game with everything covered, and player 1 to move. */
export function startGame(board: Board, players: number): Game {
  const present = new Array<boolean>(players).fill(true);
  return { board, solvedBy: board.entries.map(() => null), present, turn: 1 };
}

/** Judges a player's guess. */
export function judge(game: Game, player: number, { direction, number, text }: Guess): Verdict {
  if (player !== game.turn) return { refused: "not-your-turn" };
  const { entries } = game.board;
  const index = entries.findIndex((e) => e.number === number && e.direction === direction);
  if (index < 0 || game.solvedBy[index] !== null) return { refused: "not-open" };
  if (!isAnswer(text, entries[index].answer)) return { game: passTurn(game), correct: false };
  return { game: { ...game, solvedBy: game.solvedBy.with(index, player) }, correct: true };
}

/** Gives the turn to the next player who is present, who may be the same one. */
export function passTurn(game: Game): Game {
  const { present, turn } = game;
  const round = present.map((_, step) => (turn + step) % present.length + 1);
  return { ...game, turn: round.find((player) => present[player - 1]) ?? turn };
}

/** A player leaves or comes back. The turn stays where it is. */
export function setPresent(game: Game, player: number, isPresent: boolean): Game {
  return { ...game, present: game.present.with(player - 1, isPresent) };
}

/** Whether every entry has been answered. Being uncovered by crossings is not enough. */
export function isOver(game: Game): boolean {
  return !game.solvedBy.includes(null);
}

/** Each player's number of right answers. */
export function scoresOf({ present, solvedBy }: Game): number[] {
  return present.map((_, at) => solvedBy.filter((player) => player === at + 1).length);
}

/** The players with the best score. More than one is a tie. */
export function winnersOf(game: Game): number[] {
  const scores = scoresOf(game);
  return scores.flatMap((score, at) => score === Math.max(...scores) ? [at + 1] : []);
}

/** All that players may know of the board. Answers leave the server by no other way. */
export function boardViewOf({ board, solvedBy }: Game): BoardView {
  const { title, author, copyright, notes, circles, width, height } = board;
  const keyOf = ({ row, column }: Position): number => row * width + column;
  const released = new Set(
    board.entries.filter((_, at) => solvedBy[at] !== null).flatMap(positionsOf).map(keyOf),
  );
  const entries = board.entries.map((entry, index) => {
    const { number, direction, clue, row, column, cells } = entry;
    const letters = positionsOf(entry).map((cell, at) =>
      released.has(keyOf(cell)) ? cells[at] : null
    );
    return { number, direction, clue, row, column, letters, solvedBy: solvedBy[index] };
  });
  return { title, author, copyright, notes, circles: circles?.slice(), width, height, entries };
}
