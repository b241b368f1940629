/**
 * Deciding whether a loss was caused by the pace. The lost game is played again, at the safe pace
 * and at the bot's own. A weak bot goes wrong at both, and so gets no second chance.
 *
 * @module
 */
import { applyMoves, type Move } from "../../ghost/move.ts";
import type { Clock } from "../process/clock.ts";
import type { Timing } from "../process/timing.ts";
import { NO_WAIT_MS } from "../protocols/pacing/waits.ts";
import { longestPauseIn } from "./measure.ts";
import type { TrialFault } from "./profile.ts";
import type { Subject } from "./subject.ts";
import { playTrialGame, type TrialGame } from "./trial_game.ts";

/** This many replays at its own pace must go wrong. */
const FAST_FAILURES = 3;

/** The replays at its own pace. Past the first `min`, none is begun after `withinMs`. */
const FAST_GAMES = { min: 4, max: 16, withinMs: 8000 } as const;

/** How many safe-pace replays must pass, by the evidence. They are played `atOnce` at a time. */
const SAFE_GAMES = { afterUnread: 4, afterFailures: 6, afterPause: 12, atOnce: 6 } as const;

/** A gap is half as long again as the trial called for, so a pause past this share of it is new. */
const RISKY_SHARE_OF_GAP = 2 / 3;

/** A lost game, from the loser's side. */
export interface Loss {
  readonly fault: TrialFault;
  readonly opening: string;
  /** The moves before the loser's last turn. */
  readonly moves: readonly Move[];
  readonly botMovesFirst: boolean;
}

/** What the replays showed. */
export type RecheckResult =
  /** It goes wrong at its own pace, and not at `timing`. */
  | { readonly cause: "pace"; readonly timing: Timing }
  /** It goes wrong at the safe pace too. */
  | { readonly cause: "bot" }
  /** The replays show neither. `cleanReplays` is their number, if none went wrong. */
  | { readonly cause: "chance"; readonly cleanReplays?: number };

/** What one replay showed. */
export interface Replay extends Pick<TrialGame, "fault" | "startReads"> {
  /** Set if the bot paused over a line for most of the gap that it was given, or longer. */
  readonly pauseMs?: number;
}

/** Plays one replay. Odd seeds start from the position of the loss, even seeds from the start. */
export type PlayReplay = (timing: Timing, seed: number) => Promise<Replay>;

/** Returns the replays of a loss. A bot that plays at random seldom reaches the same position. */
export function replaysOf(subject: Subject, loss: Loss): PlayReplay {
  const position = applyMoves(loss.opening, loss.moves);
  return async (timing, seed) => {
    const start = seed % 2 === 1 ? { opening: position } : { opening: loss.opening, script: loss };
    const game = await playTrialGame(subject, { timing, seed, isPatient: true, ...start });
    const pauseMs = longestPauseIn(game);
    const isLong = pauseMs > game.gapMs * RISKY_SHARE_OF_GAP + NO_WAIT_MS;
    return { ...game, pauseMs: isLong ? pauseMs : undefined };
  };
}

/** Replays a loss as few times as will settle its cause. */
export async function recheck(
  replay: PlayReplay,
  timing: Timing,
  fault: TrialFault,
  clock: Pick<Clock, "now">,
): Promise<RecheckResult> {
  const isUnread = fault === "unread";
  // A line may have gone unread because the bot was still starting, so that is measured again.
  let safe: Timing = { ...timing, level: "safe", ...isUnread ? { startReads: undefined } : {} };
  // A weak bot strays at any pace, which says nothing about why it timed out or crashed.
  const isWrong = (game: Replay): boolean =>
    game.fault !== undefined && (fault === "stray" || game.fault !== "stray");
  // Only the same fault at the safe pace shows that this kind of loss is the bot's own.
  const blame = (games: readonly Replay[]): RecheckResult => {
    const isSame = games.some((game) => game.fault === fault || (isUnread && isWrong(game)));
    return { cause: isSame ? "bot" : "chance" };
  };
  const first = await replay(safe, 0);
  if (isWrong(first)) return blame([first]);
  if (isUnread) safe = { ...safe, startReads: first.startReads };
  const fast = isUnread ? [] : await replayFast(replay, timing, isWrong, clock);
  const needed = isUnread ? SAFE_GAMES.afterUnread : safeGamesAfter(fast, isWrong);
  if (needed === undefined) {
    return { cause: "chance", cleanReplays: fast.some(isWrong) ? undefined : fast.length + 1 };
  }
  safe = { ...safe, lagMs: Math.max(safe.lagMs, ...fast.map(({ pauseMs = 0 }) => pauseMs)) };
  for (let played = 1; played < needed; played += SAFE_GAMES.atOnce) {
    // These are slow but need little CPU time.
    const length = Math.min(SAFE_GAMES.atOnce, needed - played);
    const replayed = await allAtOnce(length, (at) => replay(safe, played + at));
    if (replayed.some(isWrong)) return blame(replayed);
  }
  return { cause: "pace", timing: safe };
}

/** Replays from the start at the bot's own pace, until there is evidence against that or no more time. */
async function replayFast(
  replay: PlayReplay,
  timing: Timing,
  isWrong: (game: Replay) => boolean,
  clock: Pick<Clock, "now">,
): Promise<Replay[]> {
  const deadline = clock.now() + FAST_GAMES.withinMs;
  const games: Replay[] = [];
  while (games.length < FAST_GAMES.max && safeGamesAfter(games, isWrong) === undefined) {
    const passes = games.filter((game) => !isWrong(game)).length;
    if (passes > FAST_GAMES.min - FAST_FAILURES && clock.now() >= deadline) break;
    const length = timing.spins ? 1 : FAST_GAMES.min;
    games.push(...await allAtOnce(length, (at) => replay(timing, 2 * (games.length + at))));
  }
  return games;
}

/**
 * Returns how many safe-pace replays must pass after these at the bot's own pace, or undefined if they
 * show nothing against it. The rarer the failures, the more it takes to rule out random blunders.
 */
function safeGamesAfter(
  games: readonly Replay[],
  isWrong: (game: Replay) => boolean,
): number | undefined {
  if (games.filter(isWrong).length >= FAST_FAILURES) {
    return games.length <= FAST_GAMES.min ? SAFE_GAMES.afterFailures : games.length * 3;
  }
  return games.some(({ pauseMs }) => pauseMs !== undefined) ? SAFE_GAMES.afterPause : undefined;
}

/** All the replays must have ended before a failure is thrown, so that no bot is left running. */
async function allAtOnce(length: number, play: (at: number) => Promise<Replay>): Promise<Replay[]> {
  const games = Array.from({ length }, (_, at) => play(at));
  await Promise.allSettled(games);
  return Promise.all(games);
}
