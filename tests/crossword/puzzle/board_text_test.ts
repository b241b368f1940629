import assert from "node:assert/strict";
import { viewOf } from "../../../crossword/puzzle/board.ts";
import { makeGridText } from "../../../crossword/puzzle/board_text.ts";

const entry = (number, direction, row, column, cells) => (
  { number, direction, row, column, cells, answer: cells.join(""), clue: "" }
);
const BOARD = {
  title: "",
  width: 3,
  height: 2,
  entries: [entry(1, "across", 0, 0, ["C", "A", "T"]), entry(12, "down", 0, 2, ["T", "O"])],
};

Deno.test("cells have one width, and keep their numbers when they are released", () => {
  assert.equal(makeGridText(viewOf(BOARD, () => false)), " 1_   _ 12_\n          _");
  assert.equal(makeGridText(viewOf(BOARD, (e) => e.number === 12)), " 1_   _ 12T\n          O");
});

Deno.test("a grid that would overflow its columns loses its gaps", () => {
  assert.equal(makeGridText(viewOf(BOARD), { columns: 10 }), " 1C  A12T\n        O");
});

Deno.test("wide letters and rebus cells keep down words straight", () => {
  const entries = [entry(1, "down", 0, 0, ["量", "STAR", "A"])];
  assert.equal(
    makeGridText(viewOf({ ...BOARD, width: 1, height: 3, entries })),
    " 1量\nSTAR\n   A",
  );
});

Deno.test("only marked cells are painted as marked", () => {
  const paint = (text, ...styles) => styles.includes("inverse") ? text.toLowerCase() : text;
  const marked = [{ row: 1, column: 2 }];
  assert.equal(makeGridText(viewOf(BOARD), { paint, marked }), " 1C   A 12T\n          o");
});
