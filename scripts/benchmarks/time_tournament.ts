/** Timing a tournament with default flags, for this executable or an older one. @module */
import { join } from "node:path";
import { readGames, type StoredGame } from "../../arbiter/results/folder/games.ts";
import { runError } from "../../support/errors.ts";

/** What a tournament took. */
export interface TimedTournament {
  readonly games: readonly StoredGame[];
  /** From the first game's start to the command's end, for each game. */
  readonly gameMs: number;
  /** The time before the first game, which is mostly the bots' trials. */
  readonly beforeMs: number;
}

/** Plays the bots at these paths in `cwd`, with an empty cache. */
export async function timeTournament(
  binary: string,
  bots: readonly string[],
  cwd: string,
): Promise<TimedTournament> {
  const folder = Deno.makeTempDirSync({ dir: cwd });
  const args = ["tournament", ...bots, "--out", join(folder, "out")];
  const env = { XDG_CACHE_HOME: join(folder, "cache") };
  const start = performance.now();
  const child = new Deno.Command(binary, { args, cwd, env, stdout: "null", stderr: "piped" })
    .spawn();
  let [printed, playingAt] = ["", 0];
  for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
    if (/^Playing /m.test(printed += text)) playingAt ||= performance.now();
  }
  if (!(await child.status).success || !playingAt) throw runError(`${binary} failed.\n${printed}`);
  const ms = performance.now() - playingAt;
  const games = [...readGames(join(folder, "out"))];
  return { games, gameMs: ms / games.length, beforeMs: playingAt - start };
}
