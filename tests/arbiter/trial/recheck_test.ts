import assert from "node:assert/strict";
import { ASSUMED_TIMING, planWaits } from "../../../arbiter/protocols/pacing/waits.ts";
import { recheck } from "../../../arbiter/trial/recheck.ts";
import { replaysOf } from "../../../arbiter/trial/replay.ts";
import { suspiciousLoss } from "../../../arbiter/trial/suspicion.ts";
import { tryBot } from "../../../arbiter/trial/try_bot.ts";
import { movesSpelling } from "../../../ghost/move.ts";
import { Random } from "../../../support/random.ts";
import { fakeSubject, inFakeTime, spell } from "./simulation.ts";

const LOSS = { fault: "stray", opening: "", moves: movesSpelling("BLA"), botMovesFirst: false };

const ASLEEP = { awakeThreads: () => [], starvedMs: () => 0 };

/** With these limits, a recheck has time for all its replays. */
const UNHURRIED = { clock: { now: () => 0 }, maxAtOnce: 6 };

/** Tries the bot, and then rechecks a loss of its. */
function causeFor(habits, { afterTrial, loss = LOSS } = {}) {
  return inFakeTime(async (clock) => {
    const subject = fakeSubject(clock, habits);
    const { timing } = await tryBot(subject, { candidates: () => [], mayUse: () => false });
    subject.starts = 0;
    afterTrial?.();
    const result = await recheck(replaysOf(subject, loss), timing, "stray", {
      clock,
      maxAtOnce: 6,
    });
    return { ...result, starts: subject.starts };
  });
}

Deno.test("a bot that needs more than the course's gap is found to need the safe pace", async () => {
  assert.equal((await causeFor({ settleMs: 900 })).cause, "pace");
  assert.equal((await causeFor({ pollMs: 2000, showsReads: false })).cause, "pace");
});

Deno.test("a bot that only now and then sleeps before it reads is found to need it too", async () => {
  for (const share of [0.15, 0.3]) {
    const random = new Random(13);
    let isTried = false;
    const settleMs = () => isTried && random.next() < share ? 400 : 0;
    const afterTrial = () => isTried = true;
    assert.equal((await causeFor({ settleMs, probe: ASLEEP }, { afterTrial })).cause, "pace");
  }
});

Deno.test("a long think is no evidence against the pace, with /proc or without", async () => {
  for (const hasProbe of [true, false]) {
    let [isTried, isThinking] = [false, false];
    const choose = async (believed, clock) => {
      isThinking = true;
      await clock.sleep(isTried ? 2000 : 10);
      isThinking = false;
      return spell(believed);
    };
    const awakeThreads = () => isThinking ? [{ id: 1, ranMs: 0 }] : [];
    const habits = { choose, probe: hasProbe ? { ...ASLEEP, awakeThreads } : undefined };
    assert.equal((await causeFor(habits, { afterTrial: () => isTried = true })).cause, "chance");
  }
});

Deno.test("the safe pace covers a whole poll of a bot whose reads do not show", async () => {
  for (const pollMs of [1000, 1600, 2000]) {
    const { timing } = await causeFor({ pollMs, showsReads: false });
    const { gapMs } = planWaits(timing, { reads: false, threads: false }, 15_000);
    assert.ok(gapMs > pollMs, `${gapMs} for ${pollMs}`);
  }
});

Deno.test("a poll that keeps in step with the gaps does not hide the fault", async () => {
  const { cause } = await inFakeTime((clock) => {
    // Four lines make a round, so with gaps of 500 ms this bot could see every letter by luck.
    const subject = fakeSubject(clock, { pollMs: 2000, showsReads: false });
    const timing = { ...ASSUMED_TIMING, showsReads: false, spins: false, noticeMs: 600 };
    return recheck(replaysOf(subject, LOSS), timing, "stray", { clock, maxAtOnce: 6 });
  });
  assert.equal(cause, "pace");
});

Deno.test("a replay reaches the losing move, however late and on either side", async () => {
  for (const fragment of ["BLACKS", "BLACKSM"]) {
    const choose = (believed) => believed === fragment ? "Z" : spell(believed);
    const loss = { ...LOSS, moves: movesSpelling(fragment), botMovesFirst: fragment === "BLACKS" };
    assert.deepEqual(await causeFor({ choose }, { loss }), { cause: "bot", starts: 1 });
  }
});

Deno.test("a bot that is slow to replay gets only the replays that could show a steady fault", async () => {
  let now = 0;
  const replay = () => (now += 10_000, Promise.resolve({}));
  const result = await recheck(replay, ASSUMED_TIMING, "stray", {
    clock: { now: () => now },
    maxAtOnce: 6,
  });
  assert.deepEqual(result, { cause: "chance", cleanReplays: 3 });
});

Deno.test("a weak bot costs one replay, and its loss stands", async () => {
  assert.deepEqual(await causeFor({ choose: () => "Z" }), { cause: "bot", starts: 1 });
});

Deno.test("a loss stands if the bot plays correctly at both paces", async () => {
  assert.equal((await causeFor({ choose: spell })).cause, "chance");
});

Deno.test("a bot that blunders at random almost never passes for one that was hurried", async () => {
  const random = new Random(13);
  // A bot that is slow to answer has a failed replay forgiven, in case the gap was too short.
  for (const [lagMs, maxMistaken] of [[0, 40], [200, 100]]) {
    const timing = { ...ASSUMED_TIMING, spins: false, lagMs };
    for (const share of [0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.8]) {
      const replay = () =>
        Promise.resolve({ fault: random.next() < share ? "stray" : undefined, lagMs, gapMs: 500 });
      let mistaken = 0;
      for (let run = 0; run < 2000; run++) {
        if ((await recheck(replay, timing, "stray", UNHURRIED)).cause === "pace") mistaken++;
      }
      assert.ok(mistaken < maxMistaken, `${mistaken} of 2,000 at ${share}, after ${lagMs} ms`);
    }
  }
});

Deno.test("one kind of fault at the safe pace does not settle a loss by another", async () => {
  const causeOf = async (lost, atSafe, atOwn) => {
    const replay = ({ level }) => Promise.resolve({ fault: level === "safe" ? atSafe : atOwn });
    return (await recheck(replay, ASSUMED_TIMING, lost, UNHURRIED)).cause;
  };
  assert.equal(await causeOf("silence", "stray", "silence"), "pace");
  assert.equal(await causeOf("silence", "stray", "stray"), "chance");
  assert.equal(await causeOf("stray", "silence", "stray"), "chance");
  assert.equal(await causeOf("silence", "silence", "silence"), "bot");
});

Deno.test("only a loss that a missed line could explain is suspicious", () => {
  const { positions } = fakeSubject();
  const faultOf = (reason, letters, trace = {}, winner = "ADA") => {
    const moves = movesSpelling(letters);
    const result = { first: "ADA", second: "BEN", winner, reason, opening: "", moves };
    return suspiciousLoss({ result, traces: [{}, trace] }, 1, positions, true)?.fault;
  };
  const silence = { unfinished: "" };
  assert.equal(faultOf("dead-fragment", "BLAQ"), "stray");
  assert.equal(faultOf("timeout", "BLA", { silence }), "silence");
  assert.equal(faultOf("timeout", "BLA", { silence, unreadLines: 1 }), "unread");
  assert.equal(faultOf("bad-write", "BL", { protocolError: "out-of-turn" }), "bad-write");
  assert.equal(faultOf("crash", "B"), "exit");
  const unseenStart = { silence: { ...silence, isFirstTurn: true } };
  assert.equal(faultOf("timeout", "B", unseenStart), "unread");
  for (
    const innocent of [
      faultOf("dead-fragment", "BLQ", {}, "BEN"),
      faultOf("word", "BLACKSMITH"),
      faultOf("dead-fragment", "BLACKSMITQ"),
      faultOf("timeout", "BLA", { silence: { ...silence, tookMs: 16_000 } }),
      faultOf("bad-write", "B", { protocolError: "extra" }),
      faultOf("crash", ""),
    ]
  ) assert.equal(innocent, undefined);
});
