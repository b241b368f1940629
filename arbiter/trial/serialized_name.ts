/** The trial of a bot of the serialized protocol, which needs no pacing and only has a name to find. @module */
import type { GameRunner } from "../game/game_runner.ts";
import type { GameRequest } from "../game/types.ts";
import type { Bot } from "../process/bot.ts";
import { ASSUMED_TIMING } from "../protocols/pacing/waits.ts";
import type { Profile } from "./profile.ts";
import { settleAll } from "./settle_all.ts";

/** The max number of other names that are tried. Each needs a start of its own. */
const MAX_NAMES = 3;

/**
 * Gives the bot a first turn under its own name and then, if it does not move, under the others.
 *
 * @throws {HostFault} If the machine failed. If the signal aborts, throws its reason.
 */
export async function trySerializedBot(
  runner: Pick<GameRunner, "play">,
  bot: Bot,
  control: Pick<GameRequest, "signal" | "onEvent">,
): Promise<Profile> {
  const start = performance.now();
  const profile = (more: Partial<Profile> = {}): Profile => (
    {
      timing: ASSUMED_TIMING,
      ownFaults: [],
      trialMs: Math.round(performance.now() - start),
      ...more,
    }
  );
  if (await firstTurn(runner, bot, control) !== "timeout") return profile();
  const names = [...bot.formerNames ?? [], ...bot.nameCandidates ?? []].slice(0, MAX_NAMES);
  const turns = names.map((name) => firstTurn(runner, { ...bot, name }, control));
  const answersTo = names[(await settleAll(turns)).indexOf("moved")];
  return profile(answersTo ? { answersTo } : { silence: "ignores-turn" });
}

/** Returns "moved", or the reason for which the bot lost at its first turn. */
async function firstTurn(
  runner: Pick<GameRunner, "play">,
  bot: Bot,
  { signal, onEvent }: Pick<GameRequest, "signal" | "onEvent">,
): Promise<string> {
  const moved = new AbortController();
  const opponent = { team: `NOT-${bot.team}`, choose: () => new Promise<string>(() => {}) };
  onEvent?.({ kind: "idle", idle: false });
  try {
    const { result } = await runner.play({
      players: [bot, opponent],
      signal: AbortSignal.any([moved.signal, ...signal ? [signal] : []]),
      onEvent(event): void {
        if (event.kind === "move") moved.abort();
        if (event.kind === "idle") onEvent?.(event);
      },
    });
    return result.moves.length > 0 ? "moved" : result.reason;
  } catch (error) {
    if (signal?.aborted || !moved.signal.aborted) throw error;
    return "moved";
  }
}
