/**
 * Telling when a bot has finished starting, and how it follows the file. Starter bots read once
 * and only then watch, so a line written too soon is missed for good.
 *
 * @module
 */
import type { Activity } from "../platform/types.ts";

/** How a bot learns of a new line. */
export type Manner =
  /** The system tells it, in an event of so many bytes. */
  | { readonly kind: "watches"; readonly eventBytes: number }
  /** It looks, at least this often. */
  | { readonly kind: "polls"; readonly periodMs: number };

/** A slow start sleeps once or twice; only a loop sleeps, or reads the file, a third time. */
const ROUNDS = 3;

/** A bot that watches and never sleeps is ready after this much work. */
const BUSY_WATCHER_MS = 500;

/** A bot that spins on system calls for this long, and does not grow, is looking for a change. */
const SPINNING_MS = 150;

/** More reading or growth than this is loading. */
const LOADING_BYTES = 256 << 10;

/** Follows one bot from its start. */
export class Readiness {
  #last?: Activity;
  /** The glance since which it has not been loading. */
  #settled?: Activity;
  #watchingSinceCpuMs?: number;
  #nap?: string;
  #naps: number[] = [];
  #reads: number[] = [];

  /** `fileBytes` is the size of the shared file, which holds only the start line. */
  constructor(private readonly fileBytes: number) {}

  /** Takes a glance made at time `at`, and gives the bot's manner once it is ready. */
  observe(now: Activity, eventBytes: number | undefined, at: number): Manner | undefined {
    if (eventBytes !== undefined) {
      const workedMs = now.cpuMs - (this.#watchingSinceCpuMs ??= now.cpuMs);
      const isReady = now.nap !== undefined || workedMs >= BUSY_WATCHER_MS;
      return isReady ? { kind: "watches", eventBytes } : undefined;
    }
    const read = now.readBytes - (this.#last ?? now).readBytes;
    this.#last = now;
    if (read > 0) this.#reads = read % this.fileBytes === 0 ? [...this.#reads, at] : [];
    if (read > LOADING_BYTES && this.#reads.length === 0) this.#naps = [];
    if (now.nap !== undefined && now.nap !== this.#nap) {
      this.#nap = now.nap;
      this.#naps.push(at);
    }
    const rounds = [this.#reads, this.#naps].find((times) => times.length >= ROUNDS);
    if (rounds) return { kind: "polls", periodMs: rounds[2] - rounds[1] };
    if (!this.#settled || now.memoryBytes - this.#settled.memoryBytes > LOADING_BYTES * 8) {
      this.#settled = now;
    }
    const isSpinning = now.systemMs - this.#settled.systemMs >= SPINNING_MS;
    return isSpinning ? { kind: "polls", periodMs: 0 } : undefined;
  }
}
