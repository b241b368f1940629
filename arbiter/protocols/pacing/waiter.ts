/** The basic waits for one bot, which all end early if the bot or its game does. @module */
import type { Clock } from "../../process/clock.ts";
import type { ThreadProbe } from "../../process/platform/probe.ts";
import { IdleDetector } from "./idle_detector.ts";

/** The longest wait for a bot that an overloaded machine does not let run. */
export const MAX_STARVED_MS = 60_000;

/** The longest time between two checks of a condition. */
const MAX_POLL_MS = 25;

/** How a wait for a bot's work ended. `unknown`: its threads do not show, or the wait was cut short. */
export type IdleState = "asleep" | "spinning" | "unknown";

/** The bot that is waited for. */
export interface WaiterOptions {
  readonly probe?: ThreadProbe;
  readonly clock: Clock;
  hasEnded(): boolean;
}

/** Waits for one bot in one game. */
export class Waiter {
  isStopped = false;
  readonly #stopped = Promise.withResolvers<void>();
  /** The threads that were spinning at the end of the last wait. */
  #spinning: readonly number[] = [];

  constructor(private readonly options: WaiterOptions) {}

  /** Whether there is nothing more to wait for. */
  get isOver(): boolean {
    return this.isStopped || this.options.hasEnded();
  }

  /** Ends every wait, now and later. */
  stop(): void {
    this.isStopped = true;
    this.#stopped.resolve();
  }

  /** Waits for `ms`. */
  async sleep(ms: number): Promise<void> {
    if (!this.isOver) await this.options.clock.sleep(ms, this.#stopped.promise);
  }

  /**
   * Returns whether `isDone` came true within `ms`. It asks less often as the wait goes on, and
   * never sooner than `minPauseMs` says that the answer can have changed.
   */
  async poll(ms: number, isDone: () => boolean, minPauseMs = () => 0): Promise<boolean> {
    const { clock } = this.options;
    const start = clock.now();
    while (!this.isOver) {
      if (isDone()) return true;
      const waitedMs = clock.now() - start;
      if (waitedMs >= ms) break;
      const pauseMs = Math.max(1 + waitedMs / 16, minPauseMs());
      await clock.sleep(Math.min(pauseMs, MAX_POLL_MS, Math.ceil(ms - waitedMs)));
    }
    return false;
  }

  /** As {@link Waiter.poll}, but time that the bot spends waiting for a core does not count. */
  async letRun(ms: number, isDone: () => boolean = () => false): Promise<boolean> {
    const { probe, clock } = this.options;
    if (isDone()) return true;
    if (ms < 1) return false;
    const [start, starvedBefore] = [clock.now(), probe?.starvedMs() ?? 0];
    for (let leftMs = ms; leftMs >= 1 && !this.isOver;) {
      if (await this.poll(leftMs, isDone)) return true;
      const starvedMs = Math.min((probe?.starvedMs() ?? 0) - starvedBefore, MAX_STARVED_MS);
      leftMs = ms - (clock.now() - start - starvedMs);
    }
    return false;
  }

  /**
   * Waits until each of the bot's threads is asleep, or has used `busyMs` of CPU time. If threads do
   * not show, it does not wait.
   */
  async untilIdle(busyMs: number): Promise<IdleState> {
    const { probe } = this.options;
    if (!probe) return "unknown";
    const detector = new IdleDetector(probe, busyMs, this.#spinning);
    // A thread that spun last time is unlikely to sleep before it has used its time.
    const minPauseMs = (): number => this.#spinning.length > 0 ? detector.leftMs : 0;
    const isDone = await this.poll(MAX_STARVED_MS, () => detector.isDone(), minPauseMs);
    this.#spinning = isDone ? detector.awake : [];
    return !isDone ? "unknown" : detector.isSpinning ? "spinning" : "asleep";
  }
}
