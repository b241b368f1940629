/** A bot that runs with no opponent and no referee, while the trial writes its file. @module */
import { type Move, parseMove } from "../../ghost/move.ts";
import { normalName } from "../../ghost/protocol.ts";
import type { Clock } from "../process/clock.ts";
import type { ThreadProbe } from "../process/platform/probe.ts";
import type { Timing } from "../process/timing.ts";
import { IdleDetector } from "../protocols/pacing/idle_detector.ts";
import { Pacer } from "../protocols/pacing/pacer.ts";
import type { PacedFile } from "../protocols/pacing/read_detector.ts";
import { MAX_STARVED_MS } from "../protocols/pacing/waiter.ts";
import type { FileChange } from "../protocols/text/shared_file.ts";

/** A bot that is still awake after this much CPU time with nothing to do is spinning. */
const SPINNING_MS = 100;

/** A sleeping bot that is waited for this long gives up its core to another game. */
const IDLE_AFTER_MS = 300;

/** How long the file may stay missing or cut short, since a bot may be rewriting it whole. */
const MAX_REWRITE_MS = 1000;

/** A started bot and its file. */
export interface SoloProcess {
  readonly file: PacedFile & {
    /** The file system's time of the last write. */
    writtenAt(): number;
    readChange(): FileChange;
    /** Appends a line. Returns what the bot wrote just before it, or undefined if it cannot. */
    append(text: string): string | undefined;
  };
  readonly probe?: ThreadProbe;
  /** The threads that want each core, in place of the machine's figure. */
  readonly load?: number;
  hasEnded(): boolean;
  close(): Promise<void>;
}

/** What a trial runs under. */
export interface SoloContext {
  readonly clock: Clock;
  /** The time limit for a move. */
  readonly limitMs: number;
  readonly signal?: AbortSignal;
  /** Told when the bot needs no core, and when it needs one again. */
  setIdle(idle: boolean): void;
}

/** What a bot wrote. If it is no move, `name` and `move` are undefined. */
export interface TrialWrite {
  readonly name?: string;
  readonly move?: Move;
}

/** How long the bot took over one line, by the file system's clock. */
export interface LineTimes {
  readonly writtenAt: number;
  /** Its first read after the line, if one was seen. */
  readAt?: number;
  /** How long after the line the file was last seen to be unread. */
  unreadMs: number;
  /** The time after its read in which its threads were seen to be awake. */
  busyMs: number;
  /** The time after its read in which they were seen to be asleep. */
  asleepMs: number;
  /** For a `TURN` line: when the move was written. */
  answeredAt?: number;
}

/** Drives one run of a bot, and records when it reads and writes. */
export class SoloBot {
  /** One entry for each write of ours. */
  readonly lines: LineTimes[] = [];
  /** Each access time that the file was seen to have, apart from those of our own reads. */
  readonly reads: number[] = [];
  /** When the last line was written, by our own clock. */
  #wroteAt: number;
  #unparsed = "";
  #ownReadAt?: number;
  #lastSample?: { readonly at: number; readonly line: LineTimes; readonly isAwake: boolean };
  #incompleteSince?: number;

  constructor(private readonly process: SoloProcess, private readonly context: SoloContext) {
    this.lines.push({ writtenAt: process.file.writtenAt(), unreadMs: 0, busyMs: 0, asleepMs: 0 });
    this.#wroteAt = context.clock.now();
  }

  /** Whether the file system records reads. */
  get showsReads(): boolean {
    return this.process.file.times() !== undefined;
  }

  /** Whether the bot has read the file since our last write. */
  get hasReadLine(): boolean {
    return this.lines.at(-1)!.readAt !== undefined;
  }

  /** Whether it has written part of a move. */
  get hasWritten(): boolean {
    return this.#unparsed.trim() !== "";
  }

  /** Whether all of the bot's processes have ended. */
  get hasEnded(): boolean {
    return this.process.hasEnded();
  }

  /** How long it has waited for a core so far. */
  get starvedMs(): number {
    return this.process.probe?.starvedMs() ?? 0;
  }

  /** Returns a pacer for this run, which the caller must stop. */
  pacer(timing: Timing): Pacer {
    const { file, probe, load } = this.process;
    const { clock, limitMs, signal, setIdle } = this.context;
    // Without a probe a bot may spin unseen, so only the rare slow replays give up their core.
    const sleeps = !timing.spins && (probe !== undefined || timing.level === "safe");
    const sleep: Clock["sleep"] = (ms, orUntil) => {
      if (sleeps && ms >= IDLE_AFTER_MS) setIdle(true);
      return clock.sleep(ms, orUntil);
    };
    return new Pacer({
      pace: "auto",
      timing,
      file: { times: () => this.#observe(), touch: () => file.touch() },
      isShared: false,
      limitMs,
      probe,
      load,
      clock: { ...clock, sleep },
      hasEnded: () => this.hasEnded || signal?.aborted === true,
      setNeedsCore: (needed) => needed && setIdle(false),
    });
  }

  /** Appends a line, or several in one write. Returns false if the file is not whole just now. */
  write(text: string): boolean {
    const { file } = this.process;
    const before = this.#read() === "appended" ? file.append(text) : undefined;
    if (before === undefined) return false;
    this.#unparsed += before;
    this.lines.push({ writtenAt: file.writtenAt(), unreadMs: 0, busyMs: 0, asleepMs: 0 });
    this.#wroteAt = this.context.clock.now();
    return true;
  }

  /** Returns the bot's next write, or undefined if it has not finished one. */
  takeAnswer(): TrialWrite | undefined {
    const change = this.#read();
    if (change === "changed" || change === "too-large") return {};
    const now = this.context.clock.now();
    if (change !== "incomplete") this.#incompleteSince = undefined;
    else if (now - (this.#incompleteSince ??= now) > MAX_REWRITE_MS) return {};
    // A bot may copy its own TURN line before its move.
    this.#unparsed = this.#unparsed.replace(/^\s*([^:\n]{1,80}:TURN\s*)?/, "");
    const [whole, name, letter] = /^([^:\n]{1,80}):[ \t]*(<?[a-z])/i.exec(this.#unparsed) ?? [];
    if (!whole) return /\S.*\n|:\s*[^\s<]|.{100}/.test(this.#unparsed) ? {} : undefined;
    this.#unparsed = this.#unparsed.slice(whole.length);
    this.lines.at(-1)!.answeredAt ??= this.process.file.writtenAt();
    return { name: normalName(name), move: parseMove(letter) };
  }

  /**
   * Returns the bot's next write, or undefined if it ends, `maxMs` passes or `giveUp` returns true.
   * Time that it spends waiting for a core does not count.
   *
   * @throws The signal's reason.
   */
  async waitForAnswer(maxMs: number, giveUp = () => false): Promise<TrialWrite | undefined> {
    const { clock, signal, setIdle } = this.context;
    const [start, starvedBefore] = [clock.now(), this.starvedMs];
    for (;;) {
      signal?.throwIfAborted();
      const hasEnded = this.hasEnded;
      const answer = this.takeAnswer();
      if (answer || hasEnded || giveUp()) return answer;
      const waitedMs = clock.now() - start;
      if (waitedMs >= maxMs + MAX_STARVED_MS) return undefined;
      if (waitedMs >= maxMs && waitedMs >= maxMs + this.starvedMs - starvedBefore) return undefined;
      if (this.hasReadLine || waitedMs > IDLE_AFTER_MS) {
        const isAwake = this.#noteWork();
        setIdle(waitedMs > IDLE_AFTER_MS && !(isAwake ?? this.reads.length === 0));
      }
      await clock.sleep(Math.min(1 + waitedMs / 32, 25));
    }
  }

  /** Whether it keeps a core busy with nothing to do. False if the system does not show that. */
  async spins(): Promise<boolean> {
    const { probe } = this.process;
    if (!probe) return false;
    const detector = new IdleDetector(probe, SPINNING_MS);
    const { clock, limitMs, signal } = this.context;
    const deadline = clock.now() + limitMs;
    while (!detector.isDone() && clock.now() < deadline && !signal?.aborted) await clock.sleep(5);
    return detector.isSpinning;
  }

  #read(): FileChange["kind"] {
    const { file } = this.process;
    // This comes first, because our own read would hide the bot's.
    this.#observe();
    const change = file.readChange();
    if (change.kind === "appended") this.#unparsed += change.text;
    if (change.kind !== "appended" || change.text !== "") this.#ownReadAt = file.times()?.readAt;
    return change.kind;
  }

  #observe(): ReturnType<PacedFile["times"]> {
    const sinceLineMs = this.context.clock.now() - this.#wroteAt;
    const times = this.process.file.times();
    const line = this.lines.at(-1)!;
    const isUntouched = times?.writtenAt === line.writtenAt && times.readAt < line.writtenAt;
    if (isUntouched) line.unreadMs = sinceLineMs;
    if (!times?.readAt || times.readAt === this.#ownReadAt) return times;
    // A read after the bot's own write says nothing about our line.
    const isAfterWrite = times.writtenAt > line.writtenAt && times.readAt >= times.writtenAt;
    if (isAfterWrite || times.readAt === this.reads.at(-1)) return times;
    this.reads.push(times.readAt);
    if (times.readAt >= line.writtenAt || this.lines.length === 1) line.readAt ??= times.readAt;
    return times;
  }

  /** Adds the time since the last call to `busyMs` or `asleepMs`, if the bot's state was the same then. */
  #noteWork(): boolean | undefined {
    const { probe } = this.process;
    if (!probe) return undefined;
    const [at, line, last] = [this.context.clock.now(), this.lines.at(-1)!, this.#lastSample];
    const isAwake = probe.awakeThreads().some(({ isBackground }) => !isBackground);
    this.#lastSample = { at, line, isAwake };
    if (last?.line !== line || last.isAwake !== isAwake) return isAwake;
    // In a longer interval it could have slept unseen.
    if (isAwake && at - last.at < 12) line.busyMs += at - last.at;
    if (!isAwake && this.hasReadLine) line.asleepMs += at - last.at;
    return isAwake;
  }
}
