/**
 * Deciding whether a loss was caused by the pace. The lost game is played again, at the safe pace
 * and at the bot's own. A weak bot goes wrong at both, and so gets no second chance.
 *
 * @module
 */
import type { Clock } from "../process/clock.ts";
import type { Timing } from "../process/timing.ts";
import type { TrialFault } from "./profile.ts";
import type { PlayReplay, Replay } from "./replay.ts";
import { settleAll } from "./settle_all.ts";

/**
 * The replays at its own pace. They end at `failures`, at `max`, or once two have gone well and time
 * is up. They get `withinMs`, and twice as much again for each that goes wrong.
 */
const FAST = { failures: 3, max: 16, withinMs: 8000, atOnce: 4 } as const;

/** How many safe-pace replays must go well, by the evidence against the bot's own pace. */
const SAFE_GAMES = {
  afterUnread: 4,
  afterNewSleep: 12,
  afterSteadyFailures: 6,
  /** If the failures took more than four replays: for each of those. */
  perFastGame: 3,
} as const;

/** How often the safe pace is lengthened after a replay that went wrong at too short a gap. */
const MAX_LENGTHENINGS = 2;

/**
 * A few answers show only a part of the time between a bot's polls. So one that has taken `answerMs`
 * is not blamed before it has had the pace for `lagMs`, which covers a poll every 2.5 s.
 */
const SLOW_POLL = { answerMs: 125, lagMs: 1400 } as const;

/** What a recheck may use. */
export interface RecheckLimits {
  readonly clock: Pick<Clock, "now">;
  /** The most copies of the bot that may run at once. */
  readonly maxAtOnce: number;
}

/** What the replays showed. */
export type RecheckResult =
  /** It goes wrong at its own pace, and not at `timing`. */
  | { readonly cause: "pace"; readonly timing: Timing }
  /** It goes wrong at the safe pace too. */
  | { readonly cause: "bot" }
  /** The replays show neither. `cleanReplays` is their number, if none went wrong. */
  | { readonly cause: "chance"; readonly cleanReplays?: number };

/** Replays a loss as few times as will settle its cause. */
export function recheck(
  replay: PlayReplay,
  timing: Timing,
  fault: TrialFault,
  limits: RecheckLimits,
): Promise<RecheckResult> {
  return new Recheck(replay, timing, fault, limits).run();
}

class Recheck {
  #safe: Timing;
  #lengthenings = 0;

  constructor(
    private readonly replay: PlayReplay,
    private readonly timing: Timing,
    private readonly fault: TrialFault,
    private readonly limits: RecheckLimits,
  ) {
    this.#safe = { ...timing, level: "safe" };
  }

  async run(): Promise<RecheckResult> {
    const isUnread = this.fault === "unread";
    // A line may have gone unread because the bot was still starting, so that is measured again.
    if (isUnread) this.#safe = { ...this.#safe, startReads: undefined };
    const [first] = await this.#playSafe(0, 1);
    if (this.#isWrong(first)) return this.#blame([first]);
    if (isUnread) this.#safe = { ...this.#safe, startReads: first.startReads };
    const fast = isUnread ? [] : await this.#playFast();
    const needed = isUnread ? SAFE_GAMES.afterUnread : this.#safeGamesAfter(fast);
    if (needed === undefined) {
      const isClean = !fast.some(this.#isWrong);
      return { cause: "chance", cleanReplays: isClean ? fast.length + 1 : undefined };
    }
    this.#allowFor(fast);
    const { maxAtOnce } = this.limits;
    for (let played = 1; played < needed; played += maxAtOnce) {
      const games = await this.#playSafe(played, Math.min(maxAtOnce, needed - played));
      if (games.some(this.#isWrong)) return this.#blame(games);
    }
    return { cause: "pace", timing: this.#safe };
  }

  /** A weak bot strays at any pace, which says nothing about why it timed out or crashed. */
  readonly #isWrong = ({ fault }: Replay): boolean =>
    fault !== undefined && (this.fault === "stray" || fault !== "stray");

  /** Only the same fault at the safe pace shows that this kind of loss is the bot's own. */
  #blame(games: readonly Replay[]): RecheckResult {
    const isSame = games.some((game) =>
      game.fault === this.fault || (this.fault === "unread" && this.#isWrong(game))
    );
    return { cause: isSame ? "bot" : "chance" };
  }

  /** Replays that go wrong are played again more slowly, if even this pace may have been too fast. */
  async #playSafe(firstSeed: number, length: number): Promise<Replay[]> {
    for (;;) {
      const games = await allAtOnce(length, (at) => this.replay(this.#safe, firstSeed + at));
      this.#allowFor(games);
      if (!games.some(this.#isWrong) || this.#lengthenings++ >= MAX_LENGTHENINGS) return games;
      const { spins, lagMs, noticeMs, showsReads } = this.#safe;
      const isSlow = !spins && Math.max(lagMs, showsReads ? 0 : noticeMs) > SLOW_POLL.answerMs;
      if (isSlow && lagMs < SLOW_POLL.lagMs) this.#safe = { ...this.#safe, lagMs: SLOW_POLL.lagMs };
      else if (games.every((game) => game.lagMs <= game.gapMs)) return games;
    }
  }

  #allowFor(games: readonly Replay[]): void {
    const lagMs = Math.max(this.#safe.lagMs, ...games.map((game) => game.lagMs));
    this.#safe = { ...this.#safe, lagMs };
  }

  async #playFast(): Promise<Replay[]> {
    const { clock, maxAtOnce } = this.limits;
    const start = clock.now();
    const length = Math.min(this.timing.spins ? 1 : FAST.atOnce, maxAtOnce);
    const games: Replay[] = [];
    while (games.length < FAST.max && this.#safeGamesAfter(games) === undefined) {
      const failures = games.filter(this.#isWrong).length;
      const isLate = clock.now() - start >= FAST.withinMs * (1 + 2 * failures);
      if (isLate && games.length - failures >= 2) break;
      const play = (at: number): Promise<Replay> =>
        this.replay(this.timing, 2 * (games.length + at));
      games.push(...await allAtOnce(length, play));
    }
    return games;
  }

  /**
   * Returns how many safe-pace replays must pass after these at the bot's own pace, or undefined if they
   * show nothing against it. The rarer the failures, the more it takes to rule out random blunders.
   */
  #safeGamesAfter(games: readonly Replay[]): number | undefined {
    if (games.filter(this.#isWrong).length < FAST.failures) {
      return games.some(({ hasNewSleep }) => hasNewSleep) ? SAFE_GAMES.afterNewSleep : undefined;
    }
    return games.length <= FAST.failures + 1
      ? SAFE_GAMES.afterSteadyFailures
      : games.length * SAFE_GAMES.perFastGame;
  }
}

function allAtOnce(length: number, play: (at: number) => Promise<Replay>): Promise<Replay[]> {
  return settleAll(Array.from({ length }, (_, at) => play(at)));
}
