import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { join } from "node:path";
import * as fc from "fast-check";
import { loadLicence } from "../../dictionaries/built_in.ts";
import { dictionaryFromBytes, loadDictionary } from "../../dictionaries/load.ts";
import { parseWordList } from "../../dictionaries/word_list.ts";
import { Failure } from "../../support/errors.ts";
import { inScratch, ROOT, writeFiles } from "../helpers/files.ts";

const CLEAN = "apple\nghost\nzebra\n";
const parse = (content) => parseWordList(Buffer.from(content), "words.txt");
const load = (content) =>
  inScratch((folder) => loadDictionary(join(writeFiles(folder, { "w.txt": content }), "w.txt")));

Deno.test("a list reads the same however it was saved", async () => {
  const saved = {
    "a mark and CRLF": "\ufeffapple\r\nghost\r\nzebra\r\n",
    "CR alone": "apple\rghost\rzebra",
    "UTF-16": Buffer.from("\ufeffapple\r\nghost\r\nzebra", "utf16le"),
    "UTF-16, big-endian with no mark": Buffer.from(CLEAN, "utf16le").swap16(),
    "capitals, repeats and no order": "ZEBRA\nGhost\napple\nghost\nAPPLE",
    "blank lines and padding": "\n\n  apple\t\n \nghost\u00a0\nzebra \n\n",
    "as a spreadsheet's column": '"apple",,\nghost;\n,,\n"zebra"\n',
    "with an end-of-file mark": `${CLEAN}\x1a`,
  };
  for (const [how, content] of Object.entries(saved)) {
    const dictionary = await load(content);
    assert.equal(new TextDecoder().decode(dictionary.toText()), CLEAN, how);
    assert.equal(await dictionary.hash(), createHash("sha256").update(CLEAN).digest("hex"), how);
    assert.equal(dictionary.warning, undefined, how);
  }
});

Deno.test("entries that cannot be played are counted in one warning", () => {
  const { index, warning } = parse(`ghost\ndon't\ncafé\nice cream\n@\n${"a".repeat(65)}\n`);
  assert.deepEqual(index.words(), ["GHOST"]);
  assert.match(warning, /^words.txt: skipped 5 entries .* such as "don't" on line 2\./);
});

Deno.test("a list that cannot be used is refused with its cause", async () => {
  const refused = (message) => ({ status: 2, message });
  await assert.rejects(load(" \n\n"), refused(/w\.txt: the word list is empty/));
  await assert.rejects(load("\n1,apple\n"), refused(/no word to play.*"1,apple" on line 2/));
  await assert.rejects(load("PK\x03\x04\0\0\0\0\0\0"), refused(/not a text file/));
  await assert.rejects(loadDictionary("larg"), refused(/large, wordgame, common or the path/));
  await assert.rejects(loadDictionary("no/such.txt"), refused(/no such file/));
  await assert.rejects(loadDictionary(ROOT), refused(/it is a folder/));
  assert.throws(() => dictionaryFromBytes("x", Buffer.from(CLEAN), "x.bin"), refused(/^x.bin: /));
});

Deno.test("any bytes give a sound index or a clear error", () => {
  const text = fc.string({ unit: fc.constantFrom(..."abZ\n\n\r \"',é@[`{"), size: "medium" });
  const check = (content) => {
    try {
      const { index } = parse(content);
      assert.equal(dictionaryFromBytes("fuzz", index.bytes).size, index.words().length);
    } catch (error) {
      if (!(error instanceof Failure && error.message.startsWith("words.txt"))) throw error;
    }
  };
  fc.assert(fc.property(fc.oneof(text, fc.uint8Array()), check), { seed: 2, numRuns: 1000 });
});

Deno.test("the built-in lists are whole, and keep their licences", async () => {
  for (const [name, size] of Object.entries({ large: 359742, wordgame: 274137, common: 111398 })) {
    const { bytes } = await loadDictionary(name);
    assert.equal(dictionaryFromBytes(name, bytes).size, size);
    assert.match(await loadLicence(name), /Copyright.*Permission/s);
  }
  const source = Deno.readTextFileSync(join(ROOT, "node_modules/word-list/words.txt"));
  const { index } = await loadDictionary("wordgame");
  assert.ok(source.trim().toUpperCase().split("\n").every((word) => index.has(word)));
});
