/**
 * Which files a program names. This picks what it needs out of a folder that is not its own. It
 * reads text and never runs anything, so a name that is put together at run time is not seen.
 *
 * @module
 */
import { extname } from "node:path";
import { readBytes } from "../../support/text.ts";
import { withZip } from "./zip.ts";

const PROGRAM = { name: "program", maxBytes: 8 * 2 ** 20 };
const IMPORT_LINE = /^[ \t]*(?:import|from)\b.*|\b(?:require|import)\(.*|\bfrom ["'].*/gm;

/** What one file names. */
export class Mentions {
  readonly #text: string;
  readonly #imported: ReadonlySet<string>;

  /** A file that is too large or cannot be read names nothing. */
  constructor(path: string) {
    const isJar = extname(path).toLowerCase() === ".jar";
    this.#text = "";
    try {
      this.#text = isJar ? textOfJar(path) : new TextDecoder().decode(readBytes(path, PROGRAM));
    } catch { /* The arbiter will say what is wrong with it. */ }
    const lines = isJar ? [] : this.#text.match(IMPORT_LINE) ?? [];
    this.#imported = new Set(
      lines.flatMap((line) => [...line.split(/\W+/), ...line.split(/[^\w-]+/)]),
    );
  }

  /** Whether it names a file in full, or imports it as a module. */
  file(name: string): boolean {
    const module = /^(.+)\.(py|[cm]?js|ts)$/i.exec(name);
    if (module && this.#imported.has(module[1])) return true;
    return name.includes(".")
      ? this.#has("(?<![A-Za-z0-9_.-])", name, "(?!\\w)")
      : this.#has("[\"'/]", name, "(?![\\w.-])");
  }

  /** Whether it has a folder's name in a path, in quotes or in an import. */
  folder(name: string): boolean {
    return this.#imported.has(name) || this.#has("(?<![\\w.-])", name, "[/\\\\\"']");
  }

  #has(before: string, name: string, after: string): boolean {
    if (!this.#text.includes(name)) return false;
    return new RegExp(before + name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + after).test(
      this.#text,
    );
  }
}

/** The manifest and the classes. A class holds each of its strings as a tag, a length and the text. */
function textOfJar(path: string): string {
  return withZip(path, (entries) => {
    const decoder = new TextDecoder("latin1");
    let [text, left] = ["", PROGRAM.maxBytes];
    for (const entry of entries) {
      if (!/\.(class|MF)$/.test(entry.name) || entry.size > left) continue;
      left -= entry.size;
      entry.read((bytes) => text += decoder.decode(bytes));
    }
    // deno-lint-ignore no-control-regex
    return text.replace(/\x01\x00[^]/g, '"').replace(/\r?\n /g, "");
  });
}
