/**
 * Holding back each line until the bot has handled the one before. Many bots read only the file's
 * last line, so a line that comes too soon hides a letter from them.
 *
 * After each line the pacer waits for three things in turn: the bot has read the file, its threads
 * have gone back to sleep, and the gap from its trial has passed. A sign that the system does not
 * show is replaced by a longer gap.
 *
 * @module
 */
import type { Pace } from "../../process/bot.ts";
import { platform } from "../../process/platform/platform.ts";
import type { Timing } from "../../process/timing.ts";
import { type PacedFile, ReadDetector } from "./read_detector.ts";
import { type IdleState, Waiter, type WaiterOptions } from "./waiter.ts";
import {
  ASSUMED_TIMING,
  busyMsOf,
  FILE_TICK_MS,
  NO_WAIT_MS,
  planWaits,
  type Waits,
} from "./waits.ts";

/** How much sooner than its measured period a spinning bot may look at the file again. */
const LOOK_MARGIN_MS = 10;

/** On a very crowded machine, a spinning bot is always stopped too late to rule out another look. */
const MAX_EXTRA_RUNS = 3;

/** A bot that was thought to spin is watched this often while it sleeps, and for this long at most. */
const ASLEEP_POLL_MS = 10, MAX_PAUSE_MS = 1000;

/** How long an unpaced bot may run after its move, to finish the write. */
const FINISH_WRITE_MS = 20;

/** Most reads come within this time, which is waited out before the costlier count of a bot's wait for a core. */
const USUAL_READ_MS = 30;

/** What a line means to the bot: a letter, its own turn, or a line that it can do without. */
export type LineKind = "letter" | "own-turn" | "other";

/** One bot in one game. */
export interface PacerOptions extends WaiterOptions {
  readonly pace: Pace;
  /** From the bot's trial. */
  readonly timing?: Timing;
  readonly file: PacedFile;
  /** Whether the opponent uses the same file. Then a read could be either bot's. */
  readonly isShared: boolean;
  /** The time limit for a move. */
  readonly limitMs: number;
  /** The threads that want each core, in place of the machine's figure. Without a probe, a high load lengthens the gaps. */
  readonly load?: number;
  /** Told when the bot has work, and when it may be suspended. It has work at first. */
  setNeedsCore(needed: boolean): void;
}

/** Paces the lines to one bot in one game. */
export class Pacer {
  /** How many times the bot was seen to read the start line. */
  startReads: 0 | 1 | 2 = 0;
  /** The time between those reads, if there were two. */
  startReadGapMs?: number;
  /** Whether the bot is known to spin, from its trial or from this game. */
  spins: boolean;
  readonly #timing: Timing;
  readonly #waits: Waits;
  readonly #seesReads: boolean;
  readonly #waiter: Waiter;
  #isGameOver = false;
  /** The wait that is under way. A new one replaces it. */
  #pending?: Promise<void>;
  #line?: ReadDetector;
  #isOwnTurn = false;
  #hasJustMoved = false;
  #hasEverRead = false;
  #unread = 0;
  #needsCore = true;
  /** Whether it spins between looks at the file, and is suspended until the next is due. */
  #rests: boolean;
  /** When the bot last began to run. */
  #resumedAt: number;

  constructor(private readonly options: PacerOptions) {
    const { timing = ASSUMED_TIMING, file, isShared, probe, limitMs, pace } = options;
    const load = probe || pace === 0 ? 0 : options.load ?? platform().headroom.loadPerCore();
    this.#timing = timing;
    this.#resumedAt = options.clock.now();
    this.#waiter = new Waiter(options);
    this.spins = timing.spins;
    this.#seesReads = pace !== 0 && timing.showsReads && !isShared && file.times() !== undefined;
    this.#waits = planWaits(timing, { reads: this.#seesReads, threads: !!probe, load }, limitMs);
    this.#rests = this.#waits.restMs > 0;
  }

  /** The gap after each line that the bot has read. */
  get gapMs(): number {
    return this.#waits.gapMs;
  }

  /** Whether the pace is 0. */
  get isOff(): boolean {
    return this.options.pace === 0;
  }

  /** Whether the bot has never read its file. False if reads do not show. */
  get neverReady(): boolean {
    return this.#seesReads && !this.#hasEverRead && (!this.#isOwnTurn || this.#isTurnUnread());
  }

  /** The number of letters, and of open turns, that the bot was given and did not read. */
  unreadLines(): number {
    return this.#unread + (this.#isTurnUnread() ? 1 : 0);
  }

  /** Resolves when the bot follows its file, or has had its time to start. */
  async waitUntilStarted(): Promise<void> {
    const { pace } = this.options;
    if (pace === 0) return;
    let firstReadAt = 0;
    for (const { maxMs, promptMs } of this.#waits.startReads) {
      if (this.startReads > 0) await this.#restAndResume();
      if (!await this.#waitForStartRead(maxMs, promptMs)) break;
      const readAt = this.options.file.times()?.readAt ?? 0;
      if (this.startReads++ === 0) firstReadAt = readAt;
      else this.startReadGapMs = readAt - firstReadAt;
    }
    if (this.startReads > 0) await this.#waiter.letRun(this.#waits.warmUpMs);
    await this.#waitUntilIdle(this.spins ? 0 : this.#timing.startMs);
    if (pace !== "auto") this.#follow(() => this.#waiter.sleep(pace));
    else if (this.#timing.level === "whole-file") this.#follow(() => this.#rest());
    // The start line is a line like any other to a bot that waits to see it.
    else this.#follow(() => this.#settle(this.#waits.gapMs));
  }

  /** Returns undefined if the next line can be written now, and otherwise a promise for that. */
  waitUntilWritable(): Promise<void> | undefined {
    if (this.#pending) return this.#pending.then(() => this.waitUntilWritable());
    this.#closeTurn();
    if (this.#seesReads) this.#line = new ReadDetector(this.options.file);
    return undefined;
  }

  /** Call this right after writing a line. */
  wrote(kind: LineKind): void {
    const { pace } = this.options;
    const followsOwnMove = this.#hasJustMoved;
    this.#hasJustMoved = false;
    this.#isOwnTurn = kind === "own-turn";
    if (this.#isOwnTurn) return this.#setNeedsCore(true);
    if (pace === 0) return;
    if (pace !== "auto") return this.#follow(() => this.#waiter.sleep(pace));
    if (this.#isGameOver) return;
    if (this.#timing.level !== "whole-file") {
      const { gapMs, catchUpMs } = this.#waits;
      return this.#follow(() => this.#waitForLine(kind, followsOwnMove ? catchUpMs : gapMs));
    }
    // A bot may note the file's state after its own move, and overlook a turn that came first.
    if (followsOwnMove && this.#seesReads) this.#follow(() => this.#waitForAnyRead());
  }

  /** Call this at the bot's own move. */
  moved(): void {
    const { pace } = this.options;
    this.#isOwnTurn = false;
    this.#hasJustMoved = this.#hasEverRead = true;
    if (pace === 0 || (pace === "auto" && this.#timing.level === "whole-file")) {
      this.#letFinishWrite();
    } else if (pace !== "auto") this.#follow(() => this.#waiter.sleep(pace));
    else this.#follow(() => this.#settle(this.#waits.ownMoveMs, true));
  }

  /** Waits until a line could be written, and then `ms` longer. */
  async pause(ms: number): Promise<void> {
    await this.#pending;
    await this.#waiter.sleep(ms);
  }

  /** Call this at the verdict. A letter that is missed from now on costs the bot nothing. */
  gameOver(): void {
    this.#isGameOver = true;
  }

  /** Ends every wait, now and later. */
  stop(): void {
    this.#closeTurn();
    this.#waiter.stop();
  }

  #isTurnUnread(): boolean {
    return this.#seesReads && this.#isOwnTurn && !this.#line?.hasRead();
  }

  /** Notes whether a turn that ends with no move was read. */
  #closeTurn(): void {
    if (this.#isTurnUnread()) this.#unread++;
    else if (this.#isOwnTurn) this.#hasEverRead = true;
    this.#isOwnTurn = false;
  }

  /** Runs a wait in the background. The bot has a core until it is over. */
  #follow(wait: () => Promise<void>): void {
    this.#setNeedsCore(true);
    const pending: Promise<void> = wait().then(() => {
      if (this.#pending !== pending) return;
      this.#pending = undefined;
      if (!this.#isOwnTurn) this.#setNeedsCore(false);
    });
    this.#pending = pending;
  }

  #setNeedsCore(needed: boolean): void {
    if (needed === this.#needsCore || this.options.isShared || this.#waiter.isStopped) return;
    if (needed) this.#resumedAt = this.options.clock.now();
    this.options.setNeedsCore(this.#needsCore = needed);
  }

  #letFinishWrite(): void {
    if (this.#seesReads) {
      return this.#follow(() => this.#waiter.sleep(FILE_TICK_MS).then(() => this.#rest()));
    }
    this.#waiter.sleep(FINISH_WRITE_MS).then(() => this.#isOwnTurn || this.#setNeedsCore(false));
  }

  /** A bot that watches the file reads it only after a change, so it is prompted with one. */
  async #waitForStartRead(maxMs: number, promptMs: number): Promise<boolean> {
    const { file, clock } = this.options;
    const { noticeMs, spins, level } = this.#timing;
    const start = clock.now();
    let prompts = 0;
    const prompt = (): void => {
      file.touch();
      prompts++;
      promptMs = (clock.now() - start) * 1.5 + Math.min(noticeMs, 200) + 50;
    };
    if (promptMs === 0) prompt();
    const hasRead = (): boolean => {
      if (!this.#seesReads) return false;
      if (file.times()?.readAt) return true;
      if (clock.now() - start >= promptMs) prompt();
      return false;
    };
    if (!await this.#waiter.letRun(maxMs, hasRead)) return false;
    this.#hasEverRead = true;
    // Each extra touch of the file may have left a watch event that the bot has yet to handle.
    if (prompts > 1 && !spins && level !== "whole-file") {
      await this.#waiter.sleep((prompts - 1) * Math.min(noticeMs, 150));
    }
    return true;
  }

  async #waitForLine(kind: LineKind, gapMs: number): Promise<void> {
    const { letterMs, otherMs } = this.#waits;
    // A bot that has stopped reading is not waited for at length a second time.
    const maxMs = kind === "letter" && this.#unread === 0 ? letterMs : otherMs;
    if (this.#seesReads && !await this.#waitForRead(maxMs) && kind === "letter") {
      if (!this.#waiter.isOver) this.#unread++;
    }
    await this.#settle(gapMs);
  }

  async #waitForAnyRead(): Promise<void> {
    if (await this.#waitForRead(this.#waits.otherMs)) await this.#restAndResume();
  }

  async #waitForRead(maxMs: number): Promise<boolean> {
    const line = this.#line;
    const hasRead = (): boolean => line?.hasRead() ?? false;
    const isRead = await this.#waiter.poll(USUAL_READ_MS, hasRead) ||
      await this.#waiter.letRun(maxMs, hasRead);
    this.#hasEverRead ||= isRead;
    return isRead;
  }

  /** Waits until the bot is idle, then `gapMs` in case it is in a timed sleep, then until idle again. */
  async #settle(gapMs: number, isOwnMove = false): Promise<void> {
    const { lagMs } = this.#timing;
    const isPrompt = lagMs < NO_WAIT_MS;
    // A slow spinner may wait in a busy loop before it reads again, and its own move is a change too.
    const runs = isPrompt ? 1 : isOwnMove ? 3 : 2;
    const minBusyMs = isPrompt ? lagMs : 0;
    if (this.#rests && await this.#runBriefly(runs, gapMs, minBusyMs)) return;
    await this.#waitUntilIdle(minBusyMs);
    await this.#waiter.sleep(gapMs);
    await this.#waitUntilIdle();
  }

  /**
   * Lets a spinning bot run just long enough to look at the file, `runs` times and `gapMs` apart, and
   * leaves it suspended until its next look is due. Returns false if it turns out not to spin.
   */
  async #runBriefly(runs: number, gapMs: number, minBusyMs: number): Promise<boolean> {
    const { restMs } = this.#waits;
    for (let run = 1;; run++) {
      if (!await this.#waitUntilSpinning(minBusyMs)) return this.#rests = false;
      this.#setNeedsCore(false);
      // After so long it may be in the middle of another look, and a line that came then could be seen twice.
      const mayBeLooking = this.options.clock.now() - this.#resumedAt >= restMs - LOOK_MARGIN_MS;
      await this.#waiter.sleep(run < runs ? Math.max(gapMs, restMs) : restMs);
      if (run >= runs + (mayBeLooking ? MAX_EXTRA_RUNS : 0)) return true;
      this.#setNeedsCore(true);
    }
  }

  /** A spinning bot that is asleep is in the middle of something, such as a wait before a read. */
  async #waitUntilSpinning(minBusyMs: number): Promise<boolean> {
    const { clock } = this.options;
    for (let sleptMs = 0; sleptMs < MAX_PAUSE_MS;) {
      const state = await this.#waitUntilIdle(minBusyMs);
      if (state !== "asleep") return state === "spinning";
      const start = clock.now();
      await this.#waiter.sleep(ASLEEP_POLL_MS);
      sleptMs += clock.now() - start;
    }
    return false;
  }

  /** Leaves a spinning bot suspended until its next look at the file is due. */
  async #rest(): Promise<void> {
    if (!this.#rests) return;
    this.#setNeedsCore(false);
    await this.#waiter.sleep(this.#waits.restMs);
  }

  async #restAndResume(): Promise<void> {
    if (!this.#rests) return;
    await this.#waitUntilIdle();
    await this.#rest();
    this.#setNeedsCore(true);
  }

  /** Waits until each thread is asleep, or has used the usual CPU time and at least `minBusyMs`. */
  async #waitUntilIdle(minBusyMs = 0): Promise<IdleState> {
    const busyMs = busyMsOf({ level: this.#timing.level, spins: this.spins });
    const state = await this.#waiter.untilIdle(Math.max(busyMs, minBusyMs));
    this.spins ||= state === "spinning";
    return state;
  }
}
