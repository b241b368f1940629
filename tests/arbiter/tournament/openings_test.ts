import assert from "node:assert/strict";
import { chooseOpenings } from "../../../arbiter/tournament/openings.ts";
import { loadDictionary } from "../../../dictionaries/load.ts";
import { WordIndex } from "../../../dictionaries/word_index.ts";

Deno.test("openings that leave room to play come first, and more only add to the end", async () => {
  const { index } = await loadDictionary("large");
  const words = index.words();
  const openings = chooseOpenings(index, 6, 20, 0);
  assert.equal(new Set(openings).size, 20);
  for (const opening of openings) {
    assert(words.filter((word) => word.startsWith(opening)).length >= 20, opening);
  }
  assert.deepEqual(chooseOpenings(index, 6, 4, 0), openings.slice(0, 4));
  assert.notDeepEqual(chooseOpenings(index, 6, 4, 1), openings.slice(0, 4));
});

Deno.test("a small list gives the openings that it has", () => {
  assert.deepEqual(chooseOpenings(WordIndex.fromWords(["ghosts"]), 6, 5, 0), ["GH", "GHOS"]);
});
