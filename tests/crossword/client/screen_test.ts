import assert from "node:assert/strict";
import stringWidth from "string-width";
import { makeBoardText, makeHeading } from "../../../crossword/client/screen.ts";
import { boardViewOf, judge, startGame } from "../../../crossword/game/rules.ts";
import { COLOURED, PLAIN } from "../../../support/terminal.ts";
import { BOARD, RIGHT } from "../game/small_board.ts";

const VIEW = boardViewOf(judge(startGame(BOARD, 1), 1, RIGHT[0]).game);
const withClues = (clue) => ({ ...VIEW, entries: VIEW.entries.map((e) => ({ ...e, clue })) });

Deno.test("a pipe gets the grid, then the open clues in a plain list", () => {
  const text = "\n1C  A  F  É\n2_  _\n\nACROSS\n2 A cry from the soul\nDOWN\n1 Firm, briefly\n";
  assert.equal(makeBoardText(VIEW, VIEW.entries[0]), text);
});

Deno.test("a terminal gets the last answer marked, and clues wrapped to its width", () => {
  for (const columns of [30, 80]) {
    const display = { columns, rows: 50, paint: COLOURED };
    const text = makeBoardText(withClues("幅 and words ".repeat(12)), VIEW.entries[0], display);
    assert.equal(text.split("\x1b[32;1;7m").length - 1, "CAFÉ".length);
    assert.ok(text.split("\n").every((line) => stringWidth(line) <= columns));
    assert.equal(/ACROSS.*DOWN/.test(text), columns === 80);
  }
});

Deno.test("in a short window the grid comes last, where it stays in sight", () => {
  const text = makeBoardText(VIEW, undefined, { columns: 80, rows: 6, paint: PLAIN });
  assert.ok(text.indexOf("ACROSS") < text.indexOf("1C"));
});

Deno.test("control characters from a server never reach the terminal", () => {
  const view = { ...withClues("a\x1b[2Jb\x9b"), title: "\x1b]0;x\x07", notes: "\x1bc" };
  const text = makeHeading(view, PLAIN) + makeBoardText(view);
  assert.doesNotMatch(text.replaceAll("\n", ""), /\p{Cc}/u);
});
