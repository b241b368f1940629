import assert from "node:assert/strict";
import { judgeBoard } from "../../../scripts/benchmarks/board_checker.ts";

const board = (...entries) =>
  judgeBoard(entries.map((text) => {
    const [number, direction, answer, row, column] = text.split(" ");
    return { number: +number, direction, answer, row: +row, column: +column };
  }));

Deno.test("the checker measures a legal board", () => {
  assert.deepEqual(board("1 across CAT 0 0", "1 down COW 0 0", "2 across HEN 4 1"), {
    faults: [],
    pieces: 2,
    crossings: 1,
    filled: 8 / 20,
    box: { top: 0, left: 0, width: 4, height: 5 },
  });
});

Deno.test("the checker finds each way in which a board can be illegal", () => {
  for (
    const [other, fault] of [
      ["2 down DOG 0 1", /two letters/],
      ["2 across DOG 1 2", /TD down at 0,2 is no entry/],
      ["2 across DOG 0 3", /CATDOG across at 0,0 is no entry/],
      ["2 across AT 0 1", /AT across at 0,1 is not a whole run/],
      ["2 down COW 0 0", /two numbers/],
      ["1 down TEN 0 2", /1 is in two cells/],
      ["1 across CAT 0 0", /same cells/],
    ]
  ) assert.match(board("1 across CAT 0 0", other).faults.join(), fault);
});
