/** Working out a bot's timing from the times of a trial game. @module */
import type { Timing } from "../process/timing.ts";
import { FILE_TICK_MS, NO_WAIT_MS } from "../protocols/pacing/waits.ts";
import type { LineTimes } from "./solo_bot.ts";
import type { TrialGame } from "./trial_game.ts";

/** Returns `first`, the timing from the first run, with its upper bounds replaced by measurements. */
export function measureTiming(first: Timing, game: TrialGame): Timing {
  const { lines, startReads, startReadGapMs = 0, spins } = game;
  const turns = answeredTurns(lines);
  if (turns.length === 0) return { ...first, startReads, spins };
  const notices = lines.flatMap(({ writtenAt, readAt, answeredAt }) => {
    const noticedAt = readAt ?? answeredAt;
    return noticedAt === undefined ? [] : noticedAt - writtenAt;
  });
  const lags = turns.map((turn) => {
    if (!first.showsReads) return 0;
    const { answeredAt, busyMs } = turn;
    // Leave out computing time, since the pacer waits until the bot sleeps. A busy loop never sleeps.
    const lagMs = answeredAt! - earliestReadOf(turn);
    return !spins && lagMs - busyMs < NO_WAIT_MS ? lagMs - busyMs : lagMs;
  });
  // The first move is slow in a runtime that loads code as it goes.
  const later = lags.slice(1);
  const isPrompt = later.length >= 2 && Math.max(...later) < NO_WAIT_MS;
  const intervals = lines.slice(1).flatMap(({ readAt: seenAt, answeredAt }, at) => {
    const [before, readAt = answeredAt] = [lines[at].readAt, seenAt];
    return readAt === undefined || before === undefined ? [] : readAt - before;
  });
  const noticeMs = Math.max(0, ...notices);
  // Take the minimum: our own waits can hide one of the bot's polls, which inflates an interval.
  // We did not wait between its two start reads, but both may have belonged to one poll.
  const atMostMs = startReadGapMs >= noticeMs - FILE_TICK_MS ? startReadGapMs : noticeMs * 1.5;
  const periodMs = Math.max(0, Math.min(...intervals, atMostMs));
  return {
    ...first,
    startReads,
    spins,
    noticeMs,
    lagMs: Math.max(0, ...isPrompt ? later : [...lags, first.showsReads ? first.lagMs : 0]),
    periodMs: spins ? periodMs : 0,
  };
}

/** Returns the longest time from a read to a move, less any in which the bot was seen to compute. */
export function longestLagIn({ lines }: Pick<TrialGame, "lines">): number {
  const turns = answeredTurns(lines);
  return Math.max(0, ...turns.map((turn) => turn.answeredAt! - earliestReadOf(turn) - turn.busyMs));
}

/**
 * Returns the longest that the bot was seen to sleep between a read and a move. It could sleep as long
 * before it reads a letter again. The first move is left out, as it is in a bot's trial.
 */
export function longestSleepIn({ lines }: Pick<TrialGame, "lines">): number {
  const turns = answeredTurns(lines).slice(1);
  return Math.max(0, ...turns.map(({ asleepMs }) => asleepMs));
}

function answeredTurns(lines: readonly LineTimes[]): LineTimes[] {
  return lines.filter(({ answeredAt }) => answeredAt !== undefined);
}

/** A bot that answers at once hides its read behind its write. It read after the file was last seen unread. */
function earliestReadOf({ writtenAt, readAt, unreadMs }: LineTimes): number {
  return readAt ?? writtenAt + unreadMs;
}
