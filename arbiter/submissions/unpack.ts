/** Unpacking zips into a temporary folder, which they cannot leave or fill without bound. @module */
import { basename, dirname, extname, join } from "node:path";
import { causeOf, runError } from "../../support/errors.ts";
import { writeAll } from "../../support/files.ts";
import { count, makeSize } from "../../support/wording.ts";
import { type Allowance, isLitter } from "./listing.ts";
import { withZip, type ZipEntry, ZipError } from "./zip.ts";

/** What all the zips of one run may unpack to. */
export const ALL_ZIPS: Allowance = { files: 50_000, bytes: 2 * 2 ** 30 };

/** An archive on the disk. */
export interface Unpacked {
  readonly folder: string;
  /** The entries that were not written. */
  readonly refused: readonly { readonly name: string; readonly reason: string }[];
}

const MAX_FILE_BYTES = 256 * 2 ** 20;
const [TYPE_BITS, LINK_TYPE] = [0o170000, 0o120000];

/** Whether a path names a zip. */
export function isZip(path: string): boolean {
  return extname(path).toLowerCase() === ".zip";
}

function partsOf({ name }: ZipEntry): string[] {
  return name.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
}

function objection(entry: ZipEntry): string | undefined {
  const parts = partsOf(entry);
  if (/^([/\\]|[a-z]:)/i.test(entry.name) || parts.some((part) => /^\.\.[. ]*$/.test(part))) {
    return "it would be written outside the zip's folder";
  }
  if ((entry.mode & TYPE_BITS) === LINK_TYPE) return "it is a link";
  if (entry.size > MAX_FILE_BYTES) return `it is over the limit of ${makeSize(MAX_FILE_BYTES)}`;
  const tooLong = parts.length > 32 || entry.name.length > 700 ||
    parts.some((part) => new TextEncoder().encode(part).length > 255);
  const forbidden = Deno.build.os === "windows" ? /[\p{Cc}:*?"<>|]/u : /\p{Cc}/u;
  return tooLong || forbidden.test(entry.name) ? "no file can have that name" : undefined;
}

/** A script's first line, or an ELF or Mach-O header. Platforms drop the permission to run. */
function startsProgram(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  return start.startsWith("#!") || start === "\x7fELF" || start === "\xcf\xfa\xed\xfe";
}

function writeEntry(entry: ZipEntry, path: string): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
  const file = Deno.openSync(path, { write: true, createNew: true });
  let runs: boolean | undefined;
  try {
    entry.read((bytes) => {
      if (bytes.length > 0) runs ??= startsProgram(bytes);
      writeAll(file, bytes);
    });
  } finally {
    file.close();
  }
  if (runs && Deno.build.os !== "windows") Deno.chmodSync(path, 0o755);
}

/** Unpacks the zips of one run. */
export class Unpacker {
  readonly #makeFolder: () => string;
  #root?: string;
  #opened = 0;
  #left = { ...ALL_ZIPS };

  /** @param makeFolder Makes the folder to unpack into, when the first zip is met. */
  constructor(makeFolder = (): string => Deno.makeTempDirSync({ prefix: "wordarena-zips-" })) {
    this.#makeFolder = makeFolder;
  }

  /** The folder that holds all that was unpacked, if anything was. */
  get root(): string | undefined {
    return this.#root;
  }

  /**
   * Unpacks a zip into a new folder that is named after it. Sizes are checked before any writing.
   *
   * @throws {ZipError} Where the zip is at fault.
   * @throws {Failure} Where the host is, as with a full disk.
   */
  unpack(path: string, allowance: Allowance): Unpacked {
    try {
      return withZip(path, (entries) => this.#write(path, entries, allowance));
    } catch (error) {
      if (error instanceof ZipError) throw error;
      throw runError(`cannot unpack ${path}: ${causeOf(error)}.`);
    }
  }

  /** Removes all that was unpacked. */
  close(): void {
    if (this.#root) Deno.removeSync(this.#root, { recursive: true });
    this.#root = undefined;
  }

  #write(path: string, entries: readonly ZipEntry[], allowance: Allowance): Unpacked {
    const refused: { name: string; reason: string }[] = [];
    const wanted = entries.filter((entry) => {
      const parts = partsOf(entry);
      if (parts.length === 0 || /[/\\]$/.test(entry.name) || parts.some(isLitter)) return false;
      const reason = objection(entry);
      if (reason) refused.push({ name: entry.name, reason });
      return !reason;
    });
    this.#spend(wanted, allowance);
    this.#root ??= Deno.realPathSync(this.#makeFolder());
    const stem = basename(path, extname(path)).replace(/^\.+/, "");
    const folder = join(this.#root, `${++this.#opened}`, stem || "zip");
    Deno.mkdirSync(folder, { recursive: true });
    for (const entry of wanted) {
      try {
        writeEntry(entry, join(folder, ...partsOf(entry)));
      } catch (error) {
        const clash = error instanceof Deno.errors.AlreadyExists ||
          /not a directory/.test(causeOf(error));
        if (!clash) throw error;
        refused.push({ name: entry.name, reason: "the zip has another file of that name" });
      }
    }
    return { folder, refused };
  }

  #spend(entries: readonly ZipEntry[], allowance: Allowance): void {
    const bytes = entries.reduce((sum, { size }) => sum + size, 0);
    const mostBytes = Math.min(allowance.bytes, this.#left.bytes);
    const mostFiles = Math.min(allowance.files, this.#left.files);
    if (bytes > mostBytes) {
      throw new ZipError(
        `it unpacks to ${makeSize(bytes)}, over the limit of ${makeSize(mostBytes)}`,
      );
    }
    if (entries.length > mostFiles) {
      throw new ZipError(`it holds over the limit of ${count(mostFiles, "file")}`);
    }
    this.#left = { files: this.#left.files - entries.length, bytes: this.#left.bytes - bytes };
  }
}
