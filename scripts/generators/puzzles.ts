/** Embeds the puzzles of `gamedata/`, for a server that is started where there is none. @module */
import { basename, join } from "node:path";
import { embed } from "../build/embed.ts";
import { filesUnder, ROOT } from "../build/project.ts";

/** Writes `generated/puzzles.ts`, with each game file's text by its name. */
export function generate(): void {
  const files = filesUnder("gamedata").filter((file) => file.endsWith(".csv"));
  const texts = files.map((file) => [basename(file), Deno.readTextFileSync(join(ROOT, file))]);
  embed("puzzles", { PUZZLES: Object.fromEntries(texts) });
}
