/**
 * A tournament between copies of a real student's bot, against the same under an older executable.
 * `WORDARENA_REAL_BOT` names a folder with the bot and the files that it needs, and nothing else.
 * Both executables run it in the sandbox, and play the same number of games.
 *
 * @module
 */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { openSandbox } from "../../arbiter/process/sandbox.ts";
import { isFault } from "../../ghost/rules.ts";
import { runError } from "../../support/errors.ts";
import { formatDuration } from "../../support/wording.ts";
import { BINARY } from "../build/binary.ts";
import { BASELINE_VARIABLE, baselineBinary } from "./baseline.ts";
import { inScratch, type Row } from "./measure.ts";
import { type TimedTournament, timeTournament } from "./time_tournament.ts";

const BOT_VARIABLE = "WORDARENA_REAL_BOT";
const TEAMS = ["ada", "ben", "cy", "dee", "eve", "fay"];

const ROW = {
  measure: "A game in a tournament of a real student's bot",
  target: "half the time of release 0.1.0, or less",
} as const;

async function play(binary: string, cwd: string): Promise<TimedTournament> {
  const tournament = await timeTournament(binary, TEAMS, cwd);
  const lost = tournament.games.find(({ reason }) => isFault(reason));
  if (lost) throw runError(`a game was not played out: ${lost.detail}`);
  return tournament;
}

/** Returns the rows. */
export async function measure(): Promise<Row[]> {
  const [bot, baseline] = [Deno.env.get(BOT_VARIABLE), baselineBinary()];
  if (!bot || !baseline) {
    return [{ ...ROW, result: `skipped: it needs ${BOT_VARIABLE} and ${BASELINE_VARIABLE}` }];
  }
  if (!(await openSandbox("auto")).sandbox) return [{ ...ROW, result: "skipped: no sandbox" }];
  return await inScratch(async (cwd) => {
    for (const team of TEAMS) cpSync(bot, join(cwd, team), { recursive: true });
    const [ours, older] = [await play(BINARY, cwd), await play(baseline, cwd)];
    const ratio = ours.gameMs / older.gameMs;
    const times = `${formatDuration(ours.gameMs)} against ${formatDuration(older.gameMs)}`;
    return [
      {
        ...ROW,
        result: `${ratio.toFixed(2)}× (${times}, over ${ours.games.length} games)`,
        met: ratio <= 0.5,
      },
      {
        measure: "Before the first game of that tournament: mostly the bot's one trial",
        target: "",
        result: formatDuration(ours.beforeMs),
      },
    ];
  });
}
