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
import { Waiter, type WaiterOptions } from "./waiter.ts";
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
const MAX_REST_TRIES = 4;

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
      if (this.startReads > 0) await this.#suspendUntilNextLook();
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
      if (this.#seesReads) {
        this.#follow(() => this.#waiter.sleep(FILE_TICK_MS).then(() => this.#rest()));
      } else {this.#waiter.sleep(FINISH_WRITE_MS).then(() =>
          this.#isOwnTurn || this.#setNeedsCore(false)
        );}
    } else if (pace !== "auto") this.#follow(() => this.#waiter.sleep(pace));
    else this.#follow(() => this.#settle(this.#waits.ownMoveMs));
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
    if (await this.#waitForRead(this.#waits.otherMs)) await this.#suspendUntilNextLook();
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
  async #settle(gapMs: number): Promise<void> {
    const { lagMs } = this.#timing;
    const isPrompt = lagMs < NO_WAIT_MS;
    const isSpinning = await this.#waitUntilIdle(isPrompt ? lagMs : 0) === "spinning";
    // Suspend only a busy-looping bot. A sleeping one may need to wake several times in the gap.
    const canSuspend = isSpinning && this.#waits.restMs > 0;
    if (!canSuspend || !isPrompt) {
      await (canSuspend ? this.#suspend(gapMs) : this.#waiter.sleep(gapMs));
      await this.#waitUntilIdle();
    }
    await this.#rest();
  }

  /**
   * Suspends a spinning bot between two of its looks at the file, until the next is due. If it has run
   * for so long that it may be in the middle of another look, it is let finish that one too: a line
   * that arrives during a look can be seen twice.
   */
  async #rest(): Promise<void> {
    const { restMs } = this.#waits;
    if (restMs === 0) return;
    for (let tries = 1;; tries++) {
      this.#setNeedsCore(false);
      const mayBeLooking = this.options.clock.now() - this.#resumedAt >= restMs - LOOK_MARGIN_MS;
      await this.#waiter.sleep(restMs);
      if (!mayBeLooking || tries === MAX_REST_TRIES || this.#timing.level === "whole-file") return;
      this.#setNeedsCore(true);
      await this.#waitUntilIdle();
    }
  }

  /** Suspends a spinning bot for `ms`, and at least until its next look is due. */
  async #suspend(ms = 0): Promise<void> {
    this.#setNeedsCore(false);
    await this.#waiter.sleep(Math.max(ms, this.#waits.restMs));
    this.#setNeedsCore(true);
  }

  async #suspendUntilNextLook(): Promise<void> {
    if (this.#waits.restMs === 0) return;
    await this.#waitUntilIdle();
    await this.#suspend();
  }

  /** Waits until each thread is asleep, or has used the usual CPU time and at least `minBusyMs`. */
  async #waitUntilIdle(minBusyMs = 0): Promise<"spinning" | undefined> {
    const busyMs = busyMsOf({ level: this.#timing.level, spins: this.spins });
    const state = await this.#waiter.untilIdle(Math.max(busyMs, minBusyMs));
    this.spins ||= state === "spinning";
    return state;
  }
}
