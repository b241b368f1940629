/** Telling that a bot has done the work that it had, from the state of its threads. @module */
import type { AwakeThread, ThreadProbe } from "../../process/platform/probe.ts";

/** A background thread may hold a lock that the bot needs. Assume it is free after this CPU time. */
const LOCK_MS = 0.5;

/**
 * On a crowded machine a fast poller is always seen waiting for a core. It shows itself by sleeping
 * this many times, with less than this much CPU time between two sleeps.
 */
const POLLING = { sleeps: 3, ms: 1 } as const;

/** Follows one bot through one wait. */
export class IdleDetector {
  /** The bot's own threads that were awake at the last look. */
  awake: readonly number[] = [];
  /** The CPU time that those have yet to use, unless they go to sleep. */
  leftMs = 0;
  /** Each thread's state when it was first seen awake. */
  readonly #first = new Map<number, AwakeThread>();
  /** The threads that still had work at the last look. Only they are looked at until they are done. */
  #working: readonly number[];

  /** `likelyAwake` are the threads to look at first. */
  constructor(
    private readonly probe: ThreadProbe,
    private readonly busyMs: number,
    likelyAwake: readonly number[] = [],
  ) {
    this.#working = likelyAwake;
  }

  /** Whether a thread of the bot's own was still awake when {@link isDone} returned true. */
  get isSpinning(): boolean {
    return this.awake.length > 0;
  }

  /**
   * Whether each thread is asleep or polling, or has used `busyMs` of CPU time since it was first
   * seen awake. A garbage collection must be over, since it may have stopped the bot between two reads.
   */
  isDone(): boolean {
    if (this.#working.length > 0 && !this.#scan(this.#working)) return false;
    // Twice, because one thread can wake another that the scan has already passed.
    return this.#scan() && (this.isSpinning || this.#scan());
  }

  #scan(ids?: readonly number[]): boolean {
    const awake = this.probe.awakeThreads(ids).map((now) => {
      if (!this.#first.has(now.id)) this.#first.set(now.id, now);
      const first = this.#first.get(now.id)!;
      return { ...now, ranMs: now.ranMs - first.ranMs, sleeps: now.sleeps - first.sleeps };
    }).filter(({ ranMs, sleeps, isCollector }) =>
      isCollector || !(sleeps >= POLLING.sleeps && ranMs < sleeps * POLLING.ms)
    );
    const own = awake.filter(({ isBackground }) => !isBackground);
    this.awake = own.map(({ id }) => id);
    this.leftMs = Math.max(0, ...own.map(({ ranMs }) => this.busyMs - ranMs));
    const working = own.length > 0
      ? own.filter(({ isCollector, ranMs }) => isCollector || ranMs < this.busyMs)
      : awake.filter(({ ranMs }) => ranMs < LOCK_MS);
    this.#working = working.map(({ id }) => id);
    return working.length === 0;
  }
}
