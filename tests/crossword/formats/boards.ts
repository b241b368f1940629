/** Boards for the tests of formats, and reading a file's content back as a user's file is read. */
import { join } from "node:path";
import { readPuzzle } from "../../../crossword/puzzle/load.ts";
import { inScratch, writeFiles } from "../../helpers/files.ts";

export const entry = (number, direction, row, column, cells, clue) => (
  { number, direction, answer: [...cells].join(""), clue, row, column, cells: [...cells] }
);

/** Numbered in reading order, in two pieces. */
export const PLAIN = {
  title: "Pets",
  width: 5,
  height: 3,
  entries: [
    entry(1, "across", 0, 0, "CAT", "It purrs, at the café"),
    entry(1, "down", 0, 0, "COW", 'It says "moo"'),
    entry(2, "down", 0, 4, "HEN", "It lays"),
  ],
  author: "Wordarena",
  copyright: "MIT",
};

/** All that a format finds hard: rebus cells, circles, other scripts, and text that looks like markup. */
export const FANCY = {
  ...PLAIN,
  title: "Stars ★ & more",
  entries: [
    entry(1, "across", 0, 0, ["STAR", "É", "#"], "List<String> | a < b && c"),
    entry(1, "down", 0, 0, ["STAR", "Ω", "0"], "It’s 量"),
    entry(2, "down", 0, 4, "A.B", "Dotted"),
  ],
  notes: "Mind the circle",
  circles: [{ row: 1, column: 0 }],
};

/** Gives `{ board, faults, warnings }` for a file of this name and content. */
export function readBack(name, content) {
  return inScratch((folder) => {
    const { puzzle, findings } = readPuzzle({
      path: join(writeFiles(folder, { [name]: content }), name),
    });
    const messages = (list) => list.map(({ message }) => message).join("\n");
    return {
      board: puzzle,
      faults: messages(findings.faults),
      warnings: messages(findings.warnings),
    };
  });
}
