import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { PuzCrossword } from "@confuzzle/puz-crossword";
import { parsePuz as theirParse } from "@xwordly/xword-parser";
import * as fc from "fast-check";
import { boardFrom } from "../../../crossword/formats/published.ts";
import { parsePuz } from "../../../crossword/formats/puz_read.ts";
import { makePuz } from "../../../crossword/formats/puz_write.ts";
import { Findings } from "../../../crossword/puzzle/findings.ts";
import { Failure } from "../../../support/errors.ts";
import { entry, FANCY, PLAIN, readBack } from "./boards.ts";

const write = (board) => makePuz(board, assert.fail);
const changed = (bytes, at, ...values) => {
  const copy = bytes.slice();
  copy.set(values, at);
  return copy;
};

Deno.test("a board survives being written as .puz, whatever the file is called", async () => {
  for (const board of [PLAIN, FANCY]) {
    assert.deepEqual(await readBack("download", write(board)), { board, faults: "", warnings: "" });
  }
});

Deno.test("another library reads our .puz, and writes the same bytes, checksums included", () => {
  const theirs = PuzCrossword.from(write(PLAIN));
  assert.deepEqual(
    theirs.parsedClues.map((c) =>
      entry(c.number, c.isAcross ? "across" : "down", c.row, c.col, c.solution, c.text)
    ),
    PLAIN.entries,
  );
  assert.deepEqual(new Uint8Array(theirs.toBytes()), write(PLAIN));
});

Deno.test("another library finds the rebus and the circle in our .puz", () => {
  const entries = [
    entry(1, "across", 0, 0, ["STAR", "R", "Y"], "Bright"),
    entry(1, "down", 0, 0, ["STAR", "T", "S"], "Begins"),
  ];
  const { grid, rebusTable } = theirParse(
    Buffer.from(write({ ...PLAIN, entries, circles: FANCY.circles })),
  );
  assert.equal(rebusTable.get(grid[0][0].rebusKey), "STAR");
  assert.ok(grid[1][0].isCircled);
});

Deno.test("curly quotes alone do not make a file that older programs refuse", () => {
  const theirs = PuzCrossword.from(write({ ...PLAIN, title: "It’s “ours”" }));
  assert.equal(theirs.title, `It's "ours"`);
});

Deno.test("numbers that .puz cannot keep bring a warning, and a one-cell answer an error", () => {
  const warnings = [];
  makePuz(
    { ...PLAIN, entries: [entry(7, "across", 0, 0, "CAT", "")] },
    (text) => warnings.push(text),
  );
  assert.match(warnings.join(), /reading order/);
  assert.throws(
    () => write({ ...PLAIN, entries: [entry(1, "across", 0, 0, "A", "")] }),
    /one cell/,
  );
});

Deno.test("a locked or broken .puz is refused with the cause", async () => {
  const good = write(PLAIN);
  const filler = {
    ...PLAIN,
    entries: [0, 1, 2].map((row) => entry(row, "across", row, 0, "XXXXX", "?")),
  };
  for (
    const [bytes, cause] of [
      [changed(good, 0x32, 4), /locked/],
      [changed(good, 0x32, 2), /no solution/],
      [makePuz(filler, () => {}), /no solution/],
      [changed(good, 0x34, 66), /solution does not match its checksum/],
      [changed(good, 0x2e, 2), /2 clues for 3 entries/],
      [good.slice(0, 60), /ends in the middle of its solution/],
      [good.slice(0, -4), /ends in the middle of its clues/],
      [write(FANCY).slice(0, -4), /ends in the middle of its GEXT section/],
      [new Uint8Array(), /not a \.puz crossword/],
    ]
  ) assert.match((await readBack("a.puz", bytes)).faults, cause);
});

Deno.test("a .puz without checksums, or with stray bytes around it, is still read", async () => {
  const bytes = Uint8Array.of(
    1,
    2,
    3,
    ...changed(write(PLAIN), 0x10, ...new Uint8Array(8)),
    13,
    10,
  );
  const { board, warnings } = await readBack("a.puz", bytes);
  assert.deepEqual(board, PLAIN);
  assert.match(warnings, /checksums/);
});

Deno.test("a .puz with changed bytes is read or refused, never a crash", () => {
  const good = changed(write(FANCY), 0x10, 0);
  const edits = fc.array(fc.tuple(fc.nat(good.length - 1), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(edits, (list) => {
      const findings = new Findings("f");
      try {
        const bytes = list.reduce((sofar, [at, value]) => changed(sofar, at, value), good);
        const { entries } = boardFrom(parsePuz(bytes, findings), "", findings);
        return entries.every(({ answer, clue }) => !/\p{Cc}/u.test(answer + clue));
      } catch (error) {
        return error instanceof Failure;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
