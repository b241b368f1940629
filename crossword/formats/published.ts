/** What `.puz` and `.ipuz` share: a grid of solved cells, and the board that is made from it. @module */
import { type Failure, inputError } from "../../support/errors.ts";
import { printable } from "../../support/terminal.ts";
import { makeList, makeNumber } from "../../support/wording.ts";
import { inCapitals } from "../puzzle/answer.ts";
import {
  type Board,
  type Direction,
  DIRECTIONS,
  type Entry,
  inClueOrder,
  nameOf,
  type Position,
  viewOf,
} from "../puzzle/board.ts";
import { plainTitle } from "../puzzle/fields.ts";
import type { Findings } from "../puzzle/findings.ts";
import { MAX_CLUE_LENGTH, MAX_ENTRIES, MAX_GRID_SIDE, MAX_REBUS_LENGTH } from "../puzzle/limits.ts";
import { tooManyEntries } from "../puzzle/rows.ts";
import { withoutMarkup } from "./markup.ts";

/** Rows of what each cell holds, with `null` for a block. */
export type Solution = readonly (readonly (string | null)[])[];

/** An entry that has no clue yet. */
export type Slot = Omit<Entry, "answer" | "clue">;

/** A puzzle as its file has it. Text may still hold markup. */
export interface Published {
  readonly solution: Solution;
  readonly entries: readonly (Slot & { readonly clue: string })[];
  readonly circles: readonly Position[];
  readonly title: string;
  readonly author: string;
  readonly copyright: string;
  readonly notes: string;
}

/** The cells from a position up to the next block or edge. */
export function runFrom(
  solution: Solution,
  { row, column }: Position,
  direction: Direction,
): string[] {
  const cells: string[] = [];
  for (let cell; (cell = solution[row]?.[column]); direction === "across" ? column++ : row++) {
    cells.push(cell);
  }
  return cells;
}

/** Whether a cell has a block or the edge before it. */
export function startsRun(
  solution: Solution,
  { row, column }: Position,
  direction: Direction,
): boolean {
  return !(direction === "across" ? solution[row][column - 1] : solution[row - 1]?.[column]);
}

/** Every run of two cells or more, with the usual numbers: in reading order, across before down. */
export function slotsOf(solution: Solution): Slot[] {
  let number = 0;
  return solution.flatMap((cells, row) =>
    cells.flatMap((_, column) => {
      const runs = DIRECTIONS.filter((direction) => startsRun(solution, { row, column }, direction))
        .map((direction) => ({ direction, cells: runFrom(solution, { row, column }, direction) }))
        .filter((run) => run.cells.length > 1);
      if (runs.length > 0) number++;
      return runs.map((run) => ({ ...run, number, row, column }));
    })
  );
}

/** A board's solved cells. */
export function solutionOf(board: Board): Solution {
  return viewOf(board).map((cells) => cells.map((cell) => cell?.letter ?? null));
}

/** The error for a file that is not what its format says it must be. */
export function damaged(cause: string): Failure {
  return inputError(`the file is damaged: ${cause}. Download or export it again.`);
}

/** The error for a puzzle whose answers are not in its file. */
export function noSolution(): Failure {
  return inputError(
    "the file holds no solution, so guesses cannot be judged. Use a copy that has its answers.",
  );
}

/**
 * Refuses a grid that is past the limit.
 *
 * @throws {Failure} Where it is.
 */
export function checkSize(width: number, height: number): void {
  if (Math.max(width, height) <= MAX_GRID_SIDE) return;
  throw inputError(
    `the grid is ${width} × ${height}, and the limit is ${MAX_GRID_SIDE} cells a side.`,
  );
}

/**
 * The board of a published puzzle, which keeps its grid and numbers.
 *
 * @throws {Failure} Where it cannot be played.
 */
export function boardFrom(puzzle: Published, fallbackTitle: string, findings: Findings): Board {
  if (puzzle.entries.length === 0) throw inputError("the puzzle has no clues.");
  if (puzzle.entries.length > MAX_ENTRIES) throw inputError(tooManyEntries());
  // Prize puzzles are published with one filler in every cell.
  const letters = puzzle.solution.flat().filter((cell) => cell !== null);
  if (
    letters.length > 8 && letters.every((cell) => cell === letters[0]) &&
    /^[x0?-]$/i.test(letters[0])
  ) throw noSolution();
  const unclued: string[] = [];
  const entries = inClueOrder(puzzle.entries).map((entry): Entry => {
    const { number, direction, row, column } = entry;
    const cells = entry.cells.map((cell) => readCell(cell, entry));
    const clue = withoutMarkup(entry.clue);
    if (clue === "") unclued.push(nameOf(entry));
    if (clue.length > MAX_CLUE_LENGTH) {
      throw inputError(
        `the clue of ${nameOf(entry)} is longer than ${makeNumber(MAX_CLUE_LENGTH)} characters.`,
      );
    }
    return {
      number,
      direction,
      answer: cells.join(""),
      clue: clue || "(no clue)",
      row,
      column,
      cells,
    };
  });
  if (unclued.length > 0) {
    findings.warn(undefined, `the clue is empty for ${makeList(unclued, "and", 10)}.`);
  }
  const [title, author, copyright, notes] = [
    puzzle.title,
    puzzle.author,
    puzzle.copyright,
    puzzle.notes,
  ]
    .map((text) => plainTitle(withoutMarkup(text)));
  return {
    title: title || fallbackTitle,
    width: puzzle.solution[0].length,
    height: puzzle.solution.length,
    entries,
    ...(author && { author }),
    ...(copyright && { copyright }),
    ...(notes && { notes }),
    ...(puzzle.circles.length > 0 && { circles: puzzle.circles }),
  };
}

function readCell(text: string, slot: Slot): string {
  const cell = inCapitals(text).replace(/\s/g, "");
  if (cell === "" || printable(cell) !== cell || cell.includes("\ufffd")) {
    throw inputError(`the answer of ${nameOf(slot)} has a cell that is blank or cannot be typed.`);
  }
  if (cell.length > MAX_REBUS_LENGTH) {
    throw inputError(`a cell of ${nameOf(slot)} holds more than ${MAX_REBUS_LENGTH} letters.`);
  }
  return cell;
}
