/** Bots and files that exist only in fake time. */
import { makeClock } from "../../../arbiter/process/clock.ts";
import { Positions } from "../../../arbiter/trial/positions.ts";
import { WordIndex } from "../../../dictionaries/word_index.ts";

export const WORD = "BLACKSMITH";

/** Runs `work(clock)`, and jumps the clock to the next timer whenever all else has settled. */
export async function inFakeTime(work) {
  let now = 0;
  const timers = new Set();
  const clock = makeClock(() => now, (ms, callback) => {
    const timer = { at: now + Math.max(0, ms), callback };
    timers.add(timer);
    return () => void timers.delete(timer);
  });
  let isDone = false;
  const result = work(clock).finally(() => isDone = true);
  result.catch(() => {});
  for (;;) {
    for (let turn = 0; turn < 40; turn++) await Promise.resolve();
    if (isDone) return result;
    const [next] = [...timers].sort((a, b) => a.at - b.at);
    if (!next || now > 3_600_000) throw new Error("It waits for ever.");
    timers.delete(next);
    now = next.at;
    next.callback();
  }
}

/** A file whose access time is updated as Linux does it: at the first read after each write. */
export function fakeFile(clock, text = "GAME_START", { showsReads = true } = {}) {
  const stamp = () => 1e6 + clock.now();
  let [readAt, writtenAt, known] = [0, stamp(), text.length];
  const file = {
    text,
    /** How many times it has been written or touched. */
    version: 0,
    read() {
      if (readAt <= writtenAt) readAt = stamp();
      return file.text;
    },
    put(more) {
      [file.text, writtenAt] = [file.text + more, stamp()];
      file.version++;
    },
    times: () => showsReads ? { readAt, writtenAt } : undefined,
    touch() {
      file.put("");
      readAt = 0;
    },
    writtenAt: () => writtenAt,
    append(line) {
      file.put(`\n${line}`);
      known = file.text.length;
      return "";
    },
    readChange() {
      const added = known < file.text.length ? file.read().slice(known) : "";
      known = file.text.length;
      return { kind: "appended", text: added };
    },
  };
  return file;
}

/** The right letter, if the fragment is what it should be. */
export function spell(believed) {
  return WORD.startsWith(believed) ? WORD[believed.length] : "Q";
}

/**
 * Runs a bot that polls every `pollMs` after `startMs`, and reads the last line `settleMs` after it
 * has seen a change. If `choose` returns undefined, it makes no move.
 */
async function runBot(clock, file, isRunning, habits) {
  const { name, startMs = 0, pollMs = 10, settleMs = 0, whole, watches, choose = spell } = habits;
  await clock.sleep(startMs);
  let [seen, believed] = [watches ? file.version : undefined, ""];
  for (; isRunning(); await clock.sleep(pollMs)) {
    const state = () => watches ? file.version : file.read();
    if (state() === seen) continue;
    const waitMs = typeof settleMs === "function" ? settleMs() : settleMs;
    if (waitMs > 0) await clock.sleep(waitMs);
    seen = state();
    const lines = file.read().split("\n");
    const last = lines.at(-1);
    if (whole) believed = lines.filter((line) => line.at(-2) === ":").map((l) => l.at(-1)).join("");
    if (last === `${name}:TURN`) {
      const letter = await choose(believed, clock);
      if (letter) file.put(`\n${name}:${letter}`);
      believed += letter ?? "";
    } else if (last.at(-2) === ":" && !last.startsWith(name)) believed += last.at(-1);
  }
}

/** A subject for a trial. `subject.starts` counts its runs. */
export function fakeSubject(clock, habits = {}) {
  const subject = {
    name: "BOT",
    startLine: "GAME_START",
    positions: new Positions("ghost", WordIndex.fromWords([WORD]), 6),
    clock,
    limitMs: 15_000,
    setIdle() {},
    starts: 0,
    start(name, firstText) {
      subject.starts++;
      const file = fakeFile(clock, firstText, habits);
      let isRunning = true;
      runBot(clock, file, () => isRunning, { name, ...habits });
      const close = () => Promise.resolve(isRunning = false);
      return Promise.resolve({
        file,
        probe: habits.probe,
        load: 0,
        hasEnded: () => !isRunning,
        close,
      });
    },
  };
  return subject;
}
