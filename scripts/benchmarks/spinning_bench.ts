/** A tournament of jars that build a trie and then spin, against only starting them. @module */
import { join } from "node:path";
import { loadDictionary } from "../../dictionaries/load.ts";
import { DICTIONARY_FILE, SHARED_FILE } from "../../ghost/protocol.ts";
import { runError } from "../../support/errors.ts";
import { BINARY } from "../build/binary.ts";
import { run } from "../build/project.ts";
import { baselineBinary } from "./baseline.ts";
import { buildJar } from "./bots/build.ts";
import { inScratch, median, type Row, timed } from "./measure.ts";
import { type TimedTournament, timeTournament } from "./time_tournament.ts";

/** The cores stand idle while the last games end, which counts for little only in a run of many games. */
const TEAMS = ["ADA", "BEN", "CY", "DEE", "EVE", "FAY", "GUS", "HAL"];
/** The older executable takes the same time for each game, so it needs fewer. */
const BASELINE_TEAMS = 3;
const STARTS = 3;
const MAX_RATIO = 1.4;

async function play(
  binary: string,
  teams: readonly string[],
  cwd: string,
): Promise<TimedTournament> {
  const tournament = await timeTournament(binary, teams.map((team) => `${team}.jar`), cwd);
  const { games } = tournament;
  const wrong = games.find(({ reason, fragment }) =>
    reason !== "word" || fragment !== games[0].fragment
  );
  if (wrong) throw runError(`a game was not played out: ${wrong.detail}`);
  return tournament;
}

async function rows(cwd: string): Promise<Row[]> {
  const jar = await buildJar("scripts/benchmarks/bots/Spinner.java", cwd);
  for (const team of TEAMS) Deno.writeFileSync(join(cwd, `${team}.jar`), jar);
  // Each jar loads its list, finds the game over, and exits.
  const plain = join(cwd, "plain");
  Deno.mkdirSync(plain);
  Deno.writeFileSync(join(plain, "BOT.jar"), jar);
  Deno.writeFileSync(join(plain, DICTIONARY_FILE), (await loadDictionary("large")).toText());
  Deno.writeTextFileSync(join(plain, SHARED_FILE), "GAME_OVER");
  const startOne = (): Promise<string> =>
    run(["java", "-jar", "BOT.jar", SHARED_FILE], { cwd: plain });
  const starts: number[] = [];
  const sampleStarts = async (): Promise<void> => {
    for (let n = 0; n < STARTS; n++) {
      starts.push(await timed(() => Promise.all([startOne(), startOne()])));
    }
  };
  await sampleStarts();
  const { gameMs: ours, beforeMs } = await play(BINARY, TEAMS, cwd);
  await sampleStarts();
  const baseline = baselineBinary();
  const older = baseline &&
    (await play(baseline, TEAMS.slice(0, BASELINE_TEAMS), cwd)).gameMs;
  const startMs = median(starts);
  const versus = older ? `; the older executable takes ${(older / startMs).toFixed(2)}×` : "";
  return [{
    measure: "A game in a tournament of jars that build a trie and then spin",
    target: `${MAX_RATIO}× starting two under plain \`java -jar\`, or less`,
    result: `${(ours / startMs).toFixed(2)}× (${ours.toFixed(0)} ms against ${
      startMs.toFixed(0)
    }${versus})`,
    met: ours / startMs <= MAX_RATIO,
  }, {
    measure: "Before the first game of that tournament, for each bot: mostly its trial",
    target: "",
    result: `${(beforeMs / TEAMS.length).toFixed(0)} ms`,
  }];
}

/** The rows of this benchmark. It needs a JDK. */
export function measure(): Promise<Row[]> {
  return inScratch(rows);
}
