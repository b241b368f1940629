/**
 * The one reader of users' text files. Whatever editor or spreadsheet saved a file,
 * {@link readText} gives the same string: no byte-order mark, and `\n` between lines.
 *
 * @module
 */
import { causeOf, Failure, inputError } from "./errors.ts";
import { makeSize } from "./wording.ts";

/** What a file is meant to be ("word list"), and the most bytes that one may have. */
export interface FileKind {
  readonly name: string;
  readonly maxBytes: number;
}

/**
 * Reads a whole file. A pipe or device is read only up to the limit.
 *
 * @throws {Failure} Where the file is missing, unreadable, a folder or too large.
 */
export function readBytes(path: string, kind: FileKind): Uint8Array {
  const refuse = (cause: string): Failure =>
    inputError(`cannot read the ${kind.name}: ${cause}.`, { file: path });
  const tooLarge = (): Failure => refuse(`it is over the limit of ${makeSize(kind.maxBytes)}`);
  let file: Deno.FsFile | undefined;
  try {
    const { isDirectory, size } = Deno.statSync(path);
    if (isDirectory) throw refuse("it is a folder");
    if (size > kind.maxBytes) throw tooLarge();
    file = Deno.openSync(path);
    let bytes = new Uint8Array(size + 4096);
    for (let length = 0;;) {
      const count = file.readSync(bytes.subarray(length));
      if (count === null) return bytes.subarray(0, length);
      length += count;
      if (length > kind.maxBytes) throw tooLarge();
      if (length === bytes.length) {
        const larger = new Uint8Array(length * 2);
        larger.set(bytes);
        bytes = larger;
      }
    }
  } catch (error) {
    throw error instanceof Failure ? error : refuse(causeOf(error));
  } finally {
    file?.close();
  }
}

/**
 * Reads and decodes a text file.
 *
 * @throws {Failure} As {@link readBytes} does, and where the file is not text.
 */
export function readText(path: string, kind: FileKind): string {
  return requireText(readBytes(path, kind), path, kind);
}

/** Decodes bytes that were read from `path`, and refuses them where they are not text. */
export function requireText(bytes: Uint8Array, path: string, kind: FileKind): string {
  const text = decodeText(bytes);
  if (!text.includes("\0")) return text;
  const remedy = text.startsWith("PK")
    ? "It looks like a spreadsheet or an archive: save it as CSV or plain text."
    : "Save it as plain text.";
  throw inputError(`the ${kind.name} is not a text file. ${remedy}`, { file: path });
}

/** Decodes UTF-8, UTF-16 (with or without a mark) or Windows-1252, and makes line ends `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes).replaceAll("\ufeff", "");
  return text.includes("\r") ? text.replace(/\r+\n|\r/g, "\n") : text;
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decodeMixed(bytes);
  }
}

/** Line by line, so that one line pasted from Windows does not garble the rest of a UTF-8 file. */
function decodeMixed(bytes: Uint8Array): string {
  const utf8 = new TextDecoder("utf-8");
  const windows = new TextDecoder("windows-1252");
  const lines: string[] = [];
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(10, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    const text = utf8.decode(line);
    lines.push(text.includes("\ufffd") ? windows.decode(line) : text);
    start = end;
  }
  return lines.join("");
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, Latin text shows itself by a zero in every other byte.
  const pairs = Math.min(bytes.length >> 1, 256);
  const zeros = [0, 0];
  for (let at = 0; at < pairs * 2; at++) if (bytes[at] === 0) zeros[at & 1]++;
  if (zeros[1] > pairs / 2 && zeros[0] <= pairs / 16) return "utf-16le";
  if (zeros[0] > pairs / 2 && zeros[1] <= pairs / 16) return "utf-16be";
  return undefined;
}
