/** A grid as lines of text: `1_` for a covered first cell, `1P` once it is released. @module */
import stringWidth from "string-width";
import { type Paint, PLAIN, printable } from "../../support/terminal.ts";
import type { CellView, GridView, Position } from "./board.ts";

/** How a grid is drawn on a terminal. */
export interface GridStyle {
  readonly paint?: Paint;
  /** Cells whose letters stand out, such as those of the last answer. Only paint shows them. */
  readonly marked?: readonly Position[];
  /** The columns to spare. A grid that would overflow them goes without gaps between its cells. */
  readonly columns?: number;
}

/** Draws a grid. Every cell has one width, with its letter at the right, so down words stay straight. */
export function makeGridText(grid: GridView, style: GridStyle = {}): string {
  const { paint = PLAIN, marked = [], columns = Infinity } = style;
  const markedKeys = new Set(marked.map(({ row, column }) => `${row},${column}`));
  const width = grid.flat().reduce(
    (most, cell) =>
      cell ? Math.max(most, numberOf(cell).length + stringWidth(letterOf(cell))) : most,
    0,
  );
  const gap = (grid[0]?.length ?? 0) * (width + 1) - 1 > columns ? "" : " ";
  const draw = (cell: CellView | null, isMarked: boolean): string => {
    if (!cell) return " ".repeat(width);
    const [number, letter] = [numberOf(cell), letterOf(cell)];
    const painted = isMarked
      ? paint(letter, "green", "bold", "inverse")
      : cell.letter === undefined
      ? letter
      : paint(letter, "bold");
    const padding = " ".repeat(width - number.length - stringWidth(letter));
    return padding + (number && paint(number, "cyan")) + painted;
  };
  return grid.map((cells, row) =>
    cells.map((cell, column) => draw(cell, markedKeys.has(`${row},${column}`))).join(gap).trimEnd()
  ).join("\n");
}

function numberOf({ number }: CellView): string {
  return String(number ?? "");
}

function letterOf({ letter }: CellView): string {
  return printable(letter ?? "_");
}
