/** Writing `.ipuz`, version 2. It keeps all that a board holds. @module */
import { type Board, type Direction, viewOf } from "../puzzle/board.ts";

/** Writes a board as an `.ipuz` file's text. */
export function makeIpuz(board: Board): string {
  const grid = viewOf(board);
  const circles = new Set(board.circles?.map(({ row, column }) => `${row},${column}`));
  // The usual marks would be misread where an answer holds a # or an entry is numbered 0.
  const block = grid.flat().some((cell) => cell?.letter === "#") ? "block" : "#";
  const empty = board.entries.some(({ number }) => number === 0) ? "-" : 0;
  const cluesOf = (wanted: Direction): [number, string][] =>
    board.entries.filter(({ direction }) => direction === wanted)
      .map(({ number, clue }) => [number, asHtml(clue)]);
  const fields = {
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    title: asHtml(board.title),
    author: board.author && asHtml(board.author),
    copyright: board.copyright && asHtml(board.copyright),
    notes: board.notes && asHtml(board.notes),
    origin: "Wordarena",
    dimensions: { width: board.width, height: board.height },
    block,
    empty,
    puzzle: grid.map((cells, row) =>
      cells.map((view, column) => {
        const cell = view ? view.number ?? empty : block;
        return circles.has(`${row},${column}`) ? { cell, style: { shapebg: "circle" } } : cell;
      })
    ),
    solution: grid.map((cells) => cells.map((cell) => cell?.letter ?? block)),
    clues: { Across: cluesOf("across"), Down: cluesOf("down") },
  };
  return `${JSON.stringify(fields)}\n`;
}

/** Quotes are left alone: they are safe here, and many readers would show their entities. */
function asHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
