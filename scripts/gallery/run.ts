/**
 * Plays the whole gallery beside a CPU hog, and fails if any verdict is false.
 *
 * ```text
 * deno run -A scripts/gallery/run.ts FOLDER [GAMES] [SEED] [--stalls] [TOURNAMENT FLAGS...]
 * ```
 *
 * Compile first. `WORDARENA_PLATFORM=posix` plays without `/proc`. The results stay in FOLDER.
 *
 * @module
 */
import { count, formatDuration } from "../../support/wording.ts";
import { drawGallery } from "./habits.ts";
import { playGallery } from "./play.ts";

const BOTS = 48;

/** Adds bots that only now and then wait before they read. */
const STALLS_FLAG = "--stalls";

const [folder, wanted = "1000", seed = "1", ...flags] = Deno.args;
const shards = Math.max(1, Math.floor(BOTS * (BOTS - 1) / Number(wanted)));
const hog = new Deno.Command(Deno.execPath(), { args: ["eval", "for (;;);"] }).spawn();
const start = performance.now();
try {
  const { games, falseVerdicts, profiles, messages } = await playGallery(
    Deno.realPathSync(folder),
    drawGallery(BOTS, Number(seed), flags.includes(STALLS_FLAG)),
    ["--rounds", "1", "--shard", `1/${shards}`, ...flags.filter((flag) => flag !== STALLS_FLAG)],
  );
  console.log(messages);
  for (const { first, second, detail } of falseVerdicts) console.log(first, second, detail);
  const levels = Map.groupBy(profiles, ({ timing }) => timing.level);
  console.log([...levels].map(([level, { length }]) => `${level}: ${length}`).join(", "));
  console.log(
    `${count(falseVerdicts.length, "false verdict")} in ${count(games.length, "game")}, ` +
      `in ${formatDuration(performance.now() - start)}.`,
  );
  if (falseVerdicts.length > 0) Deno.exitCode = 1;
} finally {
  hog.kill();
}
