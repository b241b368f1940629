/** Reading a board as it arrives from the server. @module */
import { type CellView, type GridView, positionsFrom } from "../puzzle/board.ts";
import type { BoardView, EntryView, Guess } from "./messages.ts";

/** The rows of cells that the entries make. */
export function gridOf({ width, height, entries }: BoardView): GridView {
  const grid = Array.from({ length: height }, () => new Array<CellView | null>(width).fill(null));
  for (const entry of entries) {
    positionsFrom(entry, entry.letters.length).forEach(({ row, column }, at) => {
      if (row >= height || column >= width) return;
      const number = at === 0 ? entry.number : grid[row][column]?.number;
      grid[row][column] = { number, letter: entry.letters[at] ?? undefined };
    });
  }
  return grid;
}

/** Whether nobody has answered the entry yet. */
export function isOpen(entry: EntryView): boolean {
  return entry.solvedBy === null;
}

/** The entry with this number and direction. */
export function findEntry(
  board: BoardView,
  { number, direction }: Pick<Guess, "number" | "direction">,
): EntryView | undefined {
  return board.entries.find((entry) => entry.number === number && entry.direction === direction);
}
