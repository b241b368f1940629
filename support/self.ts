/** Starting another Wordarena. @module */
import { fileURLToPath } from "node:url";

/** Whether this is the binary, in which `Deno.execPath()` is Wordarena and not Deno. */
export const IS_COMPILED: boolean = !import.meta.url.endsWith(".ts");

/** The command that starts this same program, to which arguments can be added. */
export function selfCommand(): string[] {
  if (IS_COMPILED) return [Deno.execPath()];
  const path = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));
  const flags = ["--allow-all", "--quiet", "--no-check", "--config", path("deno.json")];
  return [Deno.execPath(), "run", ...flags, path("main.ts")];
}
