import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Positions } from "../../../arbiter/trial/positions.ts";
import { playTrialGame } from "../../../arbiter/trial/trial_game.ts";
import { tryBot } from "../../../arbiter/trial/try_bot.ts";
import { WordIndex } from "../../../dictionaries/word_index.ts";
import { fakeSubject, inFakeTime } from "./simulation.ts";

const OWN_NAME = { candidates: () => ["ALPHA", "OWLS"], mayUse: () => false };

function trialOf(habits, search = OWN_NAME) {
  return inFakeTime(async (clock) => {
    const subject = fakeSubject(clock, habits);
    return { ...await tryBot(subject, search), starts: subject.starts };
  });
}

Deno.test("a bot that reads the whole file is known as such after two starts", async () => {
  for (const showsReads of [true, false]) {
    const { timing, starts } = await trialOf({ whole: true, showsReads });
    assert.deepEqual([timing.level, starts], ["whole-file", 2]);
  }
});

Deno.test("a whole-file reader whose first game ends too soon to prove it plays another", () =>
  inFakeTime(async (clock) => {
    const words = WordIndex.fromWords(["BLACKSMITH", "BLACKY", "CROSSWORDS", "CROSSE"]);
    const choose = (believed) => words.wordStartingWith(believed, 6)[believed.length];
    const subject = fakeSubject(clock, { whole: true, choose });
    subject.positions = new Positions("ghost", words, 6);
    subject.positions.opponentMove = () => undefined;
    const { timing } = await tryBot(subject, OWN_NAME);
    assert.equal(timing.level, "whole-file");
    assert.ok(subject.starts > 2);
  }));

Deno.test("a last-line reader is never taken for one, however fast it polls", async () => {
  assert.equal((await trialOf({ pollMs: 0.5 })).timing.level, "measured");
});

Deno.test("a bot that always plays one letter is not taken for one either", async () => {
  assert.equal((await trialOf({ choose: () => "K" })).timing.level, "measured");
});

Deno.test("the trial measures the start, and the wait between a change and the read", async () => {
  const { timing } = await trialOf({ startMs: 4000, settleMs: 100 });
  assert.ok(timing.startMs >= 4000 && timing.startMs < 4300, `${timing.startMs}`);
  assert.ok(timing.lagMs >= 100 && timing.lagMs < 130, `${timing.lagMs}`);
});

Deno.test("the time in which a bot has yet to look is not taken for a wait after its read", async () => {
  const { timing } = await trialOf({ pollMs: 250 });
  assert.ok(timing.noticeMs > 50 && timing.lagMs < 20, JSON.stringify(timing));
});

Deno.test("any honest bot keeps up at the pace that its trial measured", () =>
  fc.assert(
    fc.asyncProperty(
      fc.record({
        startMs: fc.constantFrom(0, 300, 4000),
        pollMs: fc.constantFrom(1, 10, 50, 250, 2000),
        settleMs: fc.constantFrom(0, 50, 100, 300),
        whole: fc.boolean(),
        watches: fc.boolean(),
      }),
      (habits) =>
        inFakeTime(async (clock) => {
          const subject = fakeSubject(clock, habits);
          const { timing } = await tryBot(subject, OWN_NAME);
          const game = await playTrialGame(subject, { timing, opening: "BLA", seed: 1 });
          assert.deepEqual([game.fault, game.tellingMoves.length], [undefined, 3]);
        }),
    ),
    { seed: 13, numRuns: 60 },
  ));

Deno.test("a name that is fixed in the code is found, and used only if the name was ours", async () => {
  const theirs = await trialOf({ name: "OWLS" });
  assert.deepEqual([theirs.answersTo, theirs.ownFaults.includes("silence")], ["OWLS", true]);
  const ours = await trialOf({ name: "OWLS", whole: true }, { ...OWN_NAME, mayUse: () => true });
  assert.deepEqual([ours.answersTo, ours.ownFaults, ours.timing.level], ["OWLS", [], "whole-file"]);
});

Deno.test("a silent bot's trial tells an endless loop from a turn that it ignores", async () => {
  const silences = {
    "stops-reading": { choose: () => new Promise(() => {}) },
    "ignores-turn": { choose: () => undefined },
    "never-reads": { startMs: 1e6 },
  };
  for (const [expected, habits] of Object.entries(silences)) {
    const { silence, answersTo } = await trialOf(habits);
    assert.deepEqual([silence, answersTo], [expected, undefined]);
  }
});
