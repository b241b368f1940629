/**
 * Reads a zip's table of contents, and its files one piece at a time. fflate does the inflating;
 * its own readers want the whole archive in memory, and show neither links nor encryption.
 *
 * @module
 */
import { Inflate } from "fflate";
import { decodeText } from "../../support/text.ts";

/** Why an archive cannot be read, as a clause. */
export class ZipError extends Error {}

/** A file or folder in an archive. */
export interface ZipEntry {
  /** As it is stored, which may be anywhere: `../x`, `/x`, `C:\x`. */
  readonly name: string;
  /** Unpacked. Reading fails rather than give more. */
  readonly size: number;
  /** The Unix type and permissions, or 0. */
  readonly mode: number;
  /** @throws {ZipError} Where the entry is damaged or encrypted. */
  read(take: (bytes: Uint8Array) => void): void;
}

const SIGNATURE = { entry: 0x02014b50, local: 0x04034b50, end: 0x06054b50, locator: 0x07064b50 };
const MAX_TABLE_BYTES = 32 * 2 ** 20;
/** Inflates to at most 16 MB. */
const PIECE_BYTES = 16_384;
const DAMAGED = "it is damaged or cut short";

/** Little-endian fields, where reading past the end means damage. */
class Fields {
  constructor(readonly bytes: Uint8Array) {}

  number(at: number, width: 2 | 4 | 8): number {
    if (at < 0 || at + width > this.bytes.length) throw new ZipError(DAMAGED);
    return this.bytes.subarray(at, at + width).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }
}

function readAt(file: Deno.FsFile, start: number, length: number): Uint8Array {
  if (start > Number.MAX_SAFE_INTEGER) throw new ZipError(DAMAGED);
  const bytes = new Uint8Array(length);
  file.seekSync(start, Deno.SeekMode.Start);
  for (let done = 0; done < length;) {
    const count = file.readSync(bytes.subarray(done));
    if (count === null) throw new ZipError(DAMAGED);
    done += count;
  }
  return bytes;
}

function readTable(file: Deno.FsFile): Fields {
  const fileSize = file.seekSync(0, Deno.SeekMode.End);
  const tailSize = Math.min(fileSize, 66_000);
  const tail = new Fields(readAt(file, fileSize - tailSize, tailSize));
  let end = tailSize - 22;
  while (end >= 0 && tail.number(end, 4) !== SIGNATURE.end) end--;
  if (end < 0) throw new ZipError("it is no zip, or its download was cut short");
  let [size, start] = [tail.number(end + 12, 4), tail.number(end + 16, 4)];
  if (end >= 20 && tail.number(end - 20, 4) === SIGNATURE.locator) {
    const at = tail.number(end - 12, 8);
    if (at > fileSize) throw new ZipError(DAMAGED);
    const wide = new Fields(readAt(file, at, 56));
    [size, start] = [wide.number(40, 8), wide.number(48, 8)];
  }
  if (start + size > fileSize) throw new ZipError(DAMAGED);
  if (size > MAX_TABLE_BYTES) throw new ZipError("it holds too many files");
  return new Fields(readAt(file, start, size));
}

/** Replaces each 32-bit field that is full by the next value of the entry's Zip64 record. */
function widen(values: number[], extra: Fields): number[] {
  for (let at = 0; at + 4 <= extra.bytes.length; at += 4 + extra.number(at + 2, 2)) {
    if (extra.number(at, 2) !== 1) continue;
    let next = at - 4;
    return values.map((value) => value === 0xffffffff ? extra.number(next += 8, 8) : value);
  }
  return values;
}

let crcTable: Int32Array | undefined;

function addToCrc(crc: number, bytes: Uint8Array): number {
  const table = crcTable ??= Int32Array.from({ length: 256 }, (_, value) => {
    for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    return value;
  });
  for (let at = 0; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return crc;
}

interface Stored {
  readonly flags: number;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly packed: number;
  readonly offset: number;
}

function readEntry(file: Deno.FsFile, stored: Stored, take: (bytes: Uint8Array) => void): void {
  const { flags, method, size, packed, offset } = stored;
  if (flags & 1) throw new ZipError("it needs a password");
  if (method !== 0 && method !== 8) {
    throw new ZipError("it uses a rare kind of compression, so unpack it yourself");
  }
  // Deflate never adds this much, and entries that share one long stream would take for ever.
  if (packed > size * 2 + 1024 || offset > 2 ** 40) throw new ZipError(DAMAGED);
  const local = new Fields(readAt(file, offset, 30));
  if (local.number(0, 4) !== SIGNATURE.local) throw new ZipError(DAMAGED);
  const start = offset + 30 + local.number(26, 2) + local.number(28, 2);
  const ready: Uint8Array[] = [];
  const inflater = method === 8 ? new Inflate((bytes) => void ready.push(bytes)) : undefined;
  let [crc, given] = [-1, 0];
  for (let at = 0; at < packed; at += PIECE_BYTES) {
    const piece = readAt(file, start + at, Math.min(PIECE_BYTES, packed - at));
    try {
      if (inflater) inflater.push(piece, at + PIECE_BYTES >= packed);
      else ready.push(piece);
    } catch {
      throw new ZipError(DAMAGED);
    }
    for (const bytes of ready.splice(0)) {
      if ((given += bytes.length) > size) throw new ZipError("it holds more than it declares");
      crc = addToCrc(crc, bytes);
      take(bytes);
    }
  }
  if (given !== size || ~crc >>> 0 !== stored.crc) throw new ZipError(DAMAGED);
}

/**
 * Gives `use` an archive's entries, which can be read until it returns.
 *
 * @throws {ZipError} Where the file is no sound zip.
 */
export function withZip<T>(path: string, use: (entries: readonly ZipEntry[]) => T): T {
  const file = Deno.openSync(path);
  try {
    const table = readTable(file);
    const entries: ZipEntry[] = [];
    for (let at = 0; at < table.bytes.length;) {
      const field = (offset: number, width: 2 | 4): number => table.number(at + offset, width);
      if (field(0, 4) !== SIGNATURE.entry) throw new ZipError(DAMAGED);
      const nameEnd = at + 46 + field(28, 2);
      const extra = new Fields(table.bytes.subarray(nameEnd, nameEnd + field(30, 2)));
      const [size, packed, offset] = widen([field(24, 4), field(20, 4), field(42, 4)], extra);
      const stored = {
        flags: field(8, 2),
        method: field(10, 2),
        crc: field(16, 4),
        size,
        packed,
        offset,
      };
      entries.push({
        name: decodeText(table.bytes.subarray(at + 46, nameEnd)),
        size,
        mode: field(40, 2),
        read: (take) => readEntry(file, stored, take),
      });
      at = nameEnd + field(30, 2) + field(32, 2);
    }
    return use(entries);
  } finally {
    file.close();
  }
}
