/** Embeds the sources of the starter bots. @module */
import { join } from "node:path";
import { LANGUAGES } from "../../player/starters/languages.ts";
import { embed } from "../build/embed.ts";
import { filesUnder, ROOT } from "../build/project.ts";

const FOLDER = "player/starters/";

/** Writes `generated/starters.ts`, with each source's text by its path: `python/bot.py`. */
export function generate(): void {
  const texts = filesUnder(...LANGUAGES.map((language) => FOLDER + language))
    .filter((file) => /\.(java|py|ts)$/.test(file))
    .map((file) => [file.slice(FOLDER.length), Deno.readTextFileSync(join(ROOT, file))]);
  embed("starters", { SOURCES: Object.fromEntries(texts) });
}
