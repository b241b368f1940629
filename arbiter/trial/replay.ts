/** Playing a lost game again, with the loser alone. @module */
import { applyMoves, type Move } from "../../ghost/move.ts";
import type { Timing } from "../process/timing.ts";
import { NO_WAIT_MS } from "../protocols/pacing/waits.ts";
import { longestLagIn, longestSleepIn } from "./measure.ts";
import type { TrialFault } from "./profile.ts";
import type { Subject } from "./subject.ts";
import { playTrialGame, type TrialGame } from "./trial_game.ts";

/** A sleep that is this many times the lag in the bot's trial is one that the trial did not see. */
const NEW_SLEEP_FACTOR = 1.5;

/** A lost game, from the loser's side. */
export interface Loss {
  readonly fault: TrialFault;
  readonly opening: string;
  /** The moves before the loser's last turn. */
  readonly moves: readonly Move[];
  readonly botMovesFirst: boolean;
}

/** What one replay showed. */
export interface Replay extends Pick<TrialGame, "fault" | "startReads" | "gapMs"> {
  /** The longest time from a read to a move, apart from any that it was seen to spend computing. */
  readonly lagMs: number;
  /** Whether it was seen to sleep in that time for much longer than in its trial. */
  readonly hasNewSleep: boolean;
}

/** Plays one replay. Odd seeds start from the position of the loss, even seeds from the start. */
export type PlayReplay = (timing: Timing, seed: number) => Promise<Replay>;

/** Returns the replays of a loss. A bot that plays at random seldom reaches the same position. */
export function replaysOf(subject: Subject, loss: Loss): PlayReplay {
  const position = applyMoves(loss.opening, loss.moves);
  return async (timing, seed) => {
    const start = seed % 2 === 1 ? { opening: position } : { opening: loss.opening, script: loss };
    // The first replay is all that a weak bot costs, so it is kept short.
    const hasSlowOpponent = timing.level !== "safe" || seed > 0;
    const plan = { timing, seed, isPatient: true, hasSlowOpponent, ...start };
    const game = await playTrialGame(subject, plan);
    const hasNewSleep = timing.level === "measured" &&
      longestSleepIn(game) > timing.lagMs * NEW_SLEEP_FACTOR + 2 * NO_WAIT_MS;
    return { ...game, lagMs: longestLagIn(game), hasNewSleep };
  };
}
