/** How tight a board is. @module */
import { type Board, viewOf } from "./board.ts";

/** The cells that two entries share, and the share of the grid that holds letters. */
export function measureBoard(board: Board): { crossings: number; filled: number } {
  const letters = board.entries.reduce((sum, { cells }) => sum + cells.length, 0);
  const used = viewOf(board).flat().filter((cell) => cell !== null).length;
  return { crossings: letters - used, filled: used / (board.width * board.height) };
}
