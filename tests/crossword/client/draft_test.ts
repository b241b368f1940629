import assert from "node:assert/strict";
import { fitDraft } from "../../../crossword/client/crossword_page/draft.ts";

const cells = (pattern) => [...pattern].map((letter) => letter === "_" ? null : letter);

Deno.test("a released letter may be typed again or skipped", () => {
  assert.equal(fitDraft(cells("P__N_T"), "planet").guess, "planet");
  assert.equal(fitDraft(cells("P__N_T"), "lae").guess, "PLANET");
  assert.equal(fitDraft(cells("P__N_T"), "plane").guess, "PLANET");
});

Deno.test("the caret stands at the next covered cell, and a part of a word is sent as typed", () => {
  assert.deepEqual(fitDraft(cells("P__N_T"), "pl a"), {
    cells: cells("PLAN_T"),
    caret: 4,
    guess: "pl a",
  });
});

Deno.test("an answer with a rebus cell is sent whole, whatever has been released", () => {
  for (const letters of [[null, null, null], [null, "T", null], ["HEART", null, null]]) {
    assert.equal(fitDraft(letters, "heartto").guess, "heartto");
  }
  assert.equal(fitDraft(["HEART", null, null], "to").guess, "HEARTTO");
});
