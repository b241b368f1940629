/** Reading a user's word list: one word a line, in any order, case and encoding. @module */
import { inputError } from "../support/errors.ts";
import { type FileKind, requireText } from "../support/text.ts";
import { count } from "../support/wording.ts";
import { IndexBuilder } from "./index_builder.ts";
import { MAX_WORD_LENGTH } from "./index_format.ts";
import { isPlayable, WordIndex } from "./word_index.ts";

/** The limit keeps every node's number within the 25 bits that the index has for it. */
export const WORD_LIST: FileKind = { name: "word list", maxBytes: 30 * 1024 * 1024 };

/** A list's words, and the one warning about the entries that were left out. */
export interface WordList {
  readonly index: WordIndex;
  readonly warning?: string;
}

// deno-lint-ignore no-control-regex
const PADDING = /[\s",;\u200b\x1a]/;

const RULE = `A word is 1 to ${MAX_WORD_LENGTH} letters from A to Z, on a line of its own.`;

/**
 * Indexes the bytes of the file at `path`.
 *
 * @throws {Failure} Where they are not text, or hold no word that can be played.
 */
export function parseWordList(bytes: Uint8Array, path: string): WordList {
  const text = new TextEncoder().encode(requireText(bytes, path, WORD_LIST));
  const builder = new IndexBuilder(text.length);
  let skipped = 0;
  let example = "";
  scanLines(text, builder, (entry, line) => {
    if (skipped++ > 0) return;
    example = `"${entry.length > 30 ? `${entry.slice(0, 30)}…` : entry}" on line ${line}`;
  });
  const index = WordIndex.fromBuilder(builder);
  if (index.size === 0) {
    const cause = skipped === 0 ? "is empty" : `has no word to play: it starts with ${example}`;
    throw inputError(`the word list ${cause}. ${RULE}`, { file: path });
  }
  if (skipped === 0) return { index };
  const entries = `${count(skipped, "entry", "entries")} that cannot be played`;
  const which = skipped === 1 ? `: ${example}` : `, such as ${example}`;
  return { index, warning: `${path}: skipped ${entries}${which}. ${RULE}` };
}

/** Lines of letters alone, which are nearly all, go to the builder without becoming strings. */
function scanLines(
  text: Uint8Array,
  builder: IndexBuilder,
  skip: (entry: string, line: number) => void,
): void {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  for (let start = 0, line = 1; start < text.length; line++) {
    let end = start;
    while (end < text.length && ((text[end] | 32) - 97) >>> 0 < 26) end++;
    if (end < text.length && text[end] === 10 && end - start <= MAX_WORD_LENGTH) {
      if (end > start) builder.add(text, start, end);
    } else {
      while (end < text.length && text[end] !== 10) end++;
      const entry = unwrap(decoder.decode(text.subarray(start, end)));
      if (isPlayable(entry)) builder.add(encoder.encode(entry), 0, entry.length);
      else if (entry !== "") skip(entry, line);
    }
    start = end + 1;
  }
}

/** Takes off padding, and the quotes and empty cells that come with a spreadsheet's column. */
function unwrap(line: string): string {
  let start = 0, end = line.length;
  while (start < end && PADDING.test(line[start])) start++;
  while (end > start && PADDING.test(line[end - 1])) end--;
  return line.slice(start, end);
}
