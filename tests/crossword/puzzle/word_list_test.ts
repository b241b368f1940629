import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Findings } from "../../../crossword/puzzle/findings.ts";
import { parseWordList } from "../../../crossword/puzzle/word_list.ts";

function read(text) {
  const findings = new Findings("f");
  const { title, words } = parseWordList(text, "untitled", findings);
  return {
    title,
    words: words.map(({ cells, clue }) => `${cells.join("")} ${clue}`),
    faults: findings.describe(findings.faults),
    warnings: findings.describe(findings.warnings),
  };
}

for (
  const [name, text] of Object.entries({
    "no headings": "tide,It rises, then falls\ndown,Not up",
    "headings": 'Word,Definition\ntide,"It rises, then falls"\ndown,Not up',
    "a title above its headings": "The sea\n\nanswer;clue\ntide;It rises, then falls\ndown;Not up",
    "the clue first": "Clue,Answer\nIt rises, then falls,tide\nNot up,down",
    "a further column": 'answer,clue,week\ntide,"It rises, then falls",1\ndown,Not up,2',
    "numbered rows": "1,tide,It rises, then falls\n2,down,Not up",
  })
) {
  Deno.test(`a list with ${name} gives its words and nothing else`, () => {
    const { words, faults, warnings } = read(text);
    assert.deepEqual([words, faults, warnings], [
      ["TIDE It rises, then falls", "DOWN Not up"],
      [],
      [],
    ]);
  });
}

Deno.test("a row that is changed, or not taken as a word, is named in a warning", () => {
  const { title, words, warnings } = read("Desserts\nice cream,Cold\npie,Hot\nPIE,Round");
  assert.deepEqual([title, words], ["Desserts", ["ICECREAM Cold", "PIE Hot", "PIE Round"]]);
  assert.deepEqual(warnings, [
    'f:1: "Desserts" is taken as the title, not as an answer.',
    'f:2: "ice cream" is placed without its spaces, as "icecream".',
    'f:4: "PIE" is on line 3 too. Both are placed.',
  ]);
});

Deno.test("a stray quote that takes in the next row brings a warning", () => {
  assert.match(read('pie,"Hot\ndisc,Sold as a 12"').warnings.join(), /^f:1: .*next line/);
});

Deno.test("below other words, word,definition is an entry", () => {
  assert.deepEqual(read("pie,Hot\nword,definition").words, ["PIE Hot", "WORD definition"]);
});

Deno.test("a word without a clue, an open quote, an empty list and a game file are faults", () => {
  for (
    const [text, fault] of [
      ["pie,Hot\ncake\ntart,Sharp", /^f:2: "cake" has no clue/],
      ['pie,"Hot\ncake,Sweet\ntart,"Sharp"', /^f:1: a quote is opened/],
      ["answer,clue\n", /no words/],
      ["ACROSS,,\n1,pie,Hot\nDOWN,,\n", /game file already/],
    ]
  ) assert.match(read(text).faults.join("\n"), fault);
});

Deno.test("any text gives faults or words, never a crash", () => {
  const part = fc.constantFrom(
    "answer",
    "clue",
    "\n",
    "\n",
    ",",
    ",",
    ";",
    '"',
    " ",
    "1",
    "2",
    "down",
    "é",
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 30, size: "max" }), (parts) => {
      const { words, faults } = read(parts.join(""));
      assert.ok(words.length + faults.length > 0);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
