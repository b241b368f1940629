import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LineSplitter } from "../../../crossword/protocol/lines.ts";
import {
  makeMessage,
  parseClientMessage,
  parseServerMessage,
} from "../../../crossword/protocol/messages.ts";

const GUESS = { type: "guess", direction: "down", number: 1, text: "é" };
const encode = (text) => new TextEncoder().encode(text);

Deno.test("a faulty message is refused by naming the field, never by echoing it", () => {
  const faults = [
    ["\x1b[2J", "it is not a JSON object"],
    ["null", "it is not a JSON object"],
    ['{"type":"\\u001b"}', 'its "type" is missing or not valid'],
    ['{"type":"size","players":4}', 'its "players" is missing or not valid'],
    ['{"type":"size","players":1.5}', 'its "players" is missing or not valid'],
    [makeMessage({ ...GUESS, text: "a".repeat(501) }), 'its "text" is missing or not valid'],
  ];
  for (const [text, fault] of faults) assert.deepEqual(parseClientMessage(text), { fault });
});

Deno.test("fields and server messages from a later release are skipped", () => {
  assert.deepEqual(parseClientMessage(makeMessage({ ...GUESS, extra: 1 })), { message: GUESS });
  assert.equal(parseServerMessage('{"type":"chat"}'), undefined);
  assert.ok(parseServerMessage('{"type":"turn"}').fault);
});

Deno.test("any text or damaged message is either a fault or a message that reads back", () => {
  const damaged = fc.tuple(fc.constantFrom(...Object.keys(GUESS)), fc.jsonValue())
    .map(([key, value]) => JSON.stringify({ ...GUESS, [key]: value }));
  const property = fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.json(), damaged), (t) => {
    for (const parse of [parseClientMessage, parseServerMessage]) {
      const parsed = parse(t);
      if (parsed?.message) assert.deepEqual(parse(makeMessage(parsed.message)), parsed);
      else if (parsed) assert.match(parsed.fault, /^[ -~]+$/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

Deno.test("lines are the same however the bytes are cut, within a character too", () => {
  const line = fc.string({ unit: "grapheme", maxLength: 12 });
  const cases = [fc.array(line), fc.constantFrom("\n", "\r\n"), fc.integer({ min: 1, max: 9 })];
  const property = fc.property(...cases, (lines, end, size) => {
    const bytes = encode(lines.map((text) => text + end).join(""));
    const splitter = new LineSplitter(1000);
    const got = [];
    for (let at = 0; at < bytes.length; at += size) {
      got.push(...splitter.push(bytes.subarray(at, at + size)));
    }
    assert.deepEqual(got, lines);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

Deno.test("a line is refused at its first byte past the limit, without waiting for its end", () => {
  const splitter = new LineSplitter(4);
  assert.deepEqual([splitter.push(encode("abcd\nefgh")), splitter.overflowed], [["abcd"], false]);
  assert.deepEqual([splitter.push(encode("i")), splitter.overflowed], [[], true]);
  assert.deepEqual(splitter.push(encode("\nok\n")), []);
});
