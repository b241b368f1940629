/** Turning a bot's measured timing into the waits of one game. @module */
import type { Timing } from "../../process/timing.ts";

/** The gap that the course's arbiter leaves between lines. */
export const COURSE_GAP_MS = 500;

/** One tick of the clock that stamps files. A read and a write within it get the same time. */
export const FILE_TICK_MS = 5;

/** A lag below this holds no deliberate wait. */
export const NO_WAIT_MS = 20;

/** The longest gap at the safe pace. Old JDKs on macOS look at a file every 10 s. */
const MAX_SAFE_GAP_MS = 15_000;

/** The longest that a spinning bot is left suspended between two lines. The course's looks every 250 ms. */
const MAX_REST_MS = 1000;

/** What the safe pace adds to a bot's start. */
const SAFE_START_MS = 1500;

/** How long a trial waits for a second read of the start line, at the safe pace and at others. */
const SECOND_READ_MS = { safe: 10_000, usual: 700 } as const;

/** The most by which a crowded machine lengthens a wait, if the bot's threads do not show. */
const MAX_STRETCH = 6;

/** Stands in for the timing of a bot that has had no trial, or made no move in it. */
export const ASSUMED_TIMING: Timing = {
  level: "measured",
  showsReads: true,
  startMs: 1000,
  warmUpMs: 50,
  noticeMs: 0,
  lagMs: 15,
  spins: true,
  periodMs: 0,
};

/** What can be seen of the bot in this game. */
export interface Visibility {
  /** Whether the file's access time shows this bot's reads. */
  readonly reads: boolean;
  /** Whether the system shows if its threads are asleep. */
  readonly threads: boolean;
  /** The threads that want each core. It counts only if the bot's own threads do not show. */
  readonly load?: number;
}

/** The waits of one bot in one game, in milliseconds. */
export interface Waits {
  /** Its reads of the start line: the longest wait for each, and when to first prompt it. */
  readonly startReads: readonly { readonly maxMs: number; readonly promptMs: number }[];
  /** The wait after those reads. */
  readonly warmUpMs: number;
  /** The longest wait for it to read a letter. */
  readonly letterMs: number;
  /** The longest wait for it to read a line that it can do without. */
  readonly otherMs: number;
  /** The wait after it has read a line. If reads do not show, after the line was written. */
  readonly gapMs: number;
  /** The wait after its own move, which is a change for it to handle too. */
  readonly ownMoveMs: number;
  /** The wait after it has read the line that follows its move. It may still have a change queued. */
  readonly catchUpMs: number;
  /** How long it can be left suspended after a read, because it would not look again sooner. */
  readonly restMs: number;
}

/** Returns the CPU time after which a thread that stays awake is taken to have handled a line. */
export function busyMsOf({ level, spins }: Pick<Timing, "level" | "spins">): number {
  return spins ? (level === "safe" ? 100 : 10) : COURSE_GAP_MS;
}

/** Returns the waits for a bot. `limitMs` is the time limit for a move. */
export function planWaits(timing: Timing, sees: Visibility, limitMs: number): Waits {
  const { level, startMs, warmUpMs, noticeMs, spins, periodMs } = timing;
  const isSafe = level === "safe";
  // If threads do not show, a wait must also cover the time in which the bot has no core.
  const stretch = sees.threads ? 1 : Math.min(Math.max(1, (sees.load ?? 0) / 3), MAX_STRETCH);
  const margin = (sees.threads ? 1.5 : 3) * (isSafe ? 2 : 1);
  const gapMs = gapOf(timing, sees) * stretch;
  const rests = spins && sees.reads && sees.threads && !isSafe && periodMs >= 50;
  const isQuick = level === "whole-file";
  // A bot that delays its read after each change may still be in the delay that its own move caused.
  const queuedMs = sees.reads && !rests ? noticeMs * 1.25 : 0;
  return {
    startReads: startReadsOf(timing, sees, limitMs, margin),
    warmUpMs: warmUpMs * margin +
      (isSafe ? SAFE_START_MS : sees.threads || timing.startReads === 2 ? 0 : startMs / 5),
    letterMs: Math.max(isSafe ? limitMs : Math.min(limitMs, 3000 * stretch), noticeMs * 5),
    otherMs: isQuick ? Math.min(noticeMs * 3 + 50, COURSE_GAP_MS) : noticeMs * 3 + COURSE_GAP_MS,
    gapMs,
    ownMoveMs: gapMs + Math.min(queuedMs, COURSE_GAP_MS),
    catchUpMs: gapMs + Math.min(queuedMs, 150),
    restMs: rests ? Math.min(periodMs, MAX_REST_MS) : 0,
  };
}

function startReadsOf(
  { level, startReads, startMs, noticeMs }: Timing,
  sees: Visibility,
  limitMs: number,
  margin: number,
): Waits["startReads"] {
  const isSafe = level === "safe";
  const allowedMs = startMs * margin + (isSafe ? SAFE_START_MS : sees.threads ? 20 : 200);
  // If the bot read the start line in its trial, wait at least the move time limit for that read.
  const maxMs = sees.reads && startReads ? Math.max(limitMs, allowedMs) : allowedMs;
  // The trial waits longer, so that one slow start does not hide a read.
  const isTrial = sees.reads && startReads === undefined;
  const first = { maxMs: isTrial ? allowedMs * 2 + 200 : maxMs, promptMs: startMs + 20 };
  if (!sees.reads || (startReads ?? 2) < 2) return [first];
  const trialMs = isSafe ? SECOND_READ_MS.safe : SECOND_READ_MS.usual + noticeMs;
  return [first, { maxMs: startReads ? maxMs : trialMs, promptMs: 0 }];
}

function gapOf({ level, noticeMs, lagMs, spins }: Timing, sees: Visibility): number {
  // A bot that sleeps between a read and its move may do so in steps, which a few moves undercount.
  const sleepsAfterRead = lagMs >= NO_WAIT_MS && !spins;
  const neededMs = sleepsAfterRead ? noticeMs + lagMs + 80 : sees.reads ? lagMs : noticeMs + lagMs;
  if (level === "safe") return Math.min(COURSE_GAP_MS + neededMs * 1.5, MAX_SAFE_GAP_MS);
  const marginMs = sees.threads ? neededMs / 2 + (sees.reads ? 12 : 50) : neededMs + 150;
  // The lag includes thinking, and no bot that the course's arbiter can run needs a longer gap.
  // A bot that is slow to notice a line loses no time by a wait of half that.
  return Math.min(Math.max(neededMs + marginMs, spins ? 0 : noticeMs / 2), COURSE_GAP_MS);
}
