/**
 * Data reaches the binary as modules under `generated/`, so that both routes of compiling build
 * the same code. Each file in `scripts/generators/` exports a `generate()` that writes some.
 *
 * @module
 */
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { replaceFile, statOf } from "../../support/files.ts";
import { filesUnder, ROOT } from "./project.ts";

/** A value to embed: text, or texts by name. Bytes go as base64. */
export type Embedded = string | Readonly<Record<string, string>>;

/** Writes `generated/NAME.ts`, with one export for each key. */
export function embed(name: string, values: Readonly<Record<string, Embedded>>): void {
  const path = join(ROOT, "generated", `${name}.ts`);
  const source = Object.entries(values).map(([key, value]) => {
    const type = typeof value === "string" ? "string" : "Readonly<Record<string, string>>";
    return `export const ${key}: ${type} = ${JSON.stringify(value)};\n`;
  }).join("");
  if (statOf(path) && Deno.readTextFileSync(path) === source) return;
  Deno.mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, source);
}

/** Runs every generator. */
export async function generateAll(): Promise<void> {
  for (const file of filesUnder("scripts/generators")) {
    await (await import(pathToFileURL(join(ROOT, file)).href)).generate();
  }
}
