/**
 * The clock of one turn. It goes by when a move was written, not by when the arbiter got round to
 * reading it, and it does not count the time for which a busy machine kept the bot waiting.
 *
 * @module
 */

/** A file's time is coarser than the arbiter's, by up to one tick of the kernel. */
const TICK_MS = 12;

/** However loaded the machine is, a turn ends after this many time limits. */
const MAX_STRETCH = 3;

/** One turn's time. All times are in milliseconds. */
export class TurnClock {
  #firstCpuMs?: number;
  #cpuMs = 0;
  #queuedMs = 0;

  /** The `TURN` line was written at `startedAt`, which the file system called `stampedAt`. */
  constructor(
    readonly limitMs: number,
    private readonly startedAt: number,
    private readonly stampedAt: number,
  ) {}

  /** Whether the bot was seen to do next to nothing. */
  get wasAsleep(): boolean {
    return this.#firstCpuMs !== undefined && this.#cpuMs + this.#queuedMs < this.limitMs / 4;
  }

  /** Takes the bot's total processor time, and its wait for a core since the last sample. */
  sample(cpuMs: number, queuedMs: number): void {
    if (this.#firstCpuMs !== undefined) this.#queuedMs += queuedMs;
    this.#cpuMs = cpuMs - (this.#firstCpuMs ??= cpuMs);
  }

  /** The time left at `now`; zero or less when the turn is lost. */
  leftAt(now: number): number {
    return this.allowedMs - (now - this.startedAt);
  }

  /** The limit, and the time spent waiting for a core. A bot cannot earn more by crowding itself. */
  get allowedMs(): number {
    if (this.#cpuMs >= this.limitMs) return this.limitMs;
    return Math.min(this.limitMs + this.#queuedMs, this.limitMs * MAX_STRETCH);
  }

  /** How long a move took that was read at `now`, in a file last written at `stampedAt`. */
  took(now: number, stampedAt: number): number {
    const [seen, written] = [now - this.startedAt, stampedAt - this.stampedAt];
    return seen > written + TICK_MS && written >= 0
      ? written
      : Math.min(seen, this.#inTime(written));
  }

  /** Within a tick of the limit, the doubt goes to the bot. */
  #inTime(written: number): number {
    return written <= this.allowedMs ? this.allowedMs : Infinity;
  }
}
