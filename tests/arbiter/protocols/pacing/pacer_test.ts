import assert from "node:assert/strict";
import { Pacer } from "../../../../arbiter/protocols/pacing/pacer.ts";
import { fakeFile, inFakeTime } from "../../trial/simulation.ts";

const TIMING = {
  level: "measured",
  showsReads: true,
  startReads: 1,
  startMs: 100,
  warmUpMs: 0,
  noticeMs: 0,
  lagMs: 0,
  spins: false,
  periodMs: 0,
};

const ASLEEP = { awakeThreads: () => [], starvedMs: () => 0 };

/** Runs `test` with a pacer, whose bot is played by the test. `cores` lists when it needed one. */
function withPacer({ timing, showsReads, probe = () => ASLEEP, ...options }, test) {
  return inFakeTime((clock) => {
    const file = fakeFile(clock, "GAME_START", { showsReads });
    const cores = [];
    const pacer = new Pacer({
      ...{ pace: "auto", file, isShared: false, limitMs: 15_000, clock, hasEnded: () => false },
      load: 0,
      timing: { ...TIMING, ...timing },
      probe: probe(clock),
      setNeedsCore: (needed) => cores.push([needed, Math.round(clock.now())]),
      ...options,
    });
    /** Writes a line, and returns how long the next one is held back. */
    const send = async (kind) => {
      await pacer.waitUntilWritable();
      const start = clock.now();
      file.append("LINE");
      pacer.wrote(kind);
      await pacer.waitUntilWritable();
      return clock.now() - start;
    };
    return test({ pacer, file, clock, send, cores, readIn: (ms) => clock.after(ms, file.read) });
  });
}

function assertBetween(value, min, max) {
  assert.ok(value >= min && value <= max, `${value} is not from ${min} to ${max}`);
}

Deno.test("a letter stays the last line until the bot has read it, with /proc or without", async () => {
  for (const probe of [() => ASLEEP, () => undefined]) {
    await withPacer({ probe }, async ({ send, readIn, pacer }) => {
      readIn(2000);
      assertBetween(await send("letter"), 2000, 2200);
      assert.equal(pacer.unreadLines(), 0);
    });
  }
});

Deno.test("a bot that waits before it reads again gets that time after its first read", () =>
  withPacer({ timing: { lagMs: 100 } }, async ({ send, readIn }) => {
    readIn(40);
    assertBetween(await send("letter"), 190, 500);
  }));

Deno.test("a bot that has read a line is waited for until its threads sleep", () => {
  const probe = (clock) => ({
    ...ASLEEP,
    awakeThreads: () => clock.now() < 3000 ? [{ id: 1, ranMs: clock.now() / 100 }] : [],
  });
  return withPacer({ probe }, async ({ send, readIn }) => {
    readIn(1);
    assertBetween(await send("letter"), 3000, 3100);
  });
});

Deno.test("time spent waiting for a core does not count towards a wait", () => {
  const probe = (clock) => ({ ...ASLEEP, starvedMs: () => clock.now() * 0.75 });
  return withPacer({ probe, timing: { startReads: 0, startMs: 1000 } }, async (game) => {
    await game.pacer.waitUntilStarted();
    assertBetween(game.clock.now(), 6000, 6100);
  });
});

Deno.test("an unread letter or turn is counted, and only the first is waited for at length", () =>
  withPacer({}, async ({ send, pacer }) => {
    assertBetween(await send("letter"), 3000, 3100);
    assertBetween(await send("letter"), 500, 600);
    await send("own-turn");
    assert.deepEqual([pacer.unreadLines(), pacer.neverReady], [3, true]);
  }));

Deno.test("a bot is not ready before its first read, however often it sleeps", () =>
  withPacer({}, async ({ pacer, readIn, clock }) => {
    readIn(9000);
    await pacer.waitUntilStarted();
    assertBetween(clock.now(), 9000, 9100);
  }));

Deno.test("a bot that reads once and then sets its watch is ready when it answers a prompt", () =>
  withPacer({ timing: { startReads: 2 } }, async ({ pacer, readIn, clock, file }) => {
    readIn(50);
    const { touch } = file;
    file.touch = () => {
      touch();
      if (clock.now() > 1000) readIn(1);
    };
    await pacer.waitUntilStarted();
    assertBetween(clock.now(), 1000, 1800);
    assert.deepEqual([pacer.startReads, file.text], [2, "GAME_START"]);
  }));

Deno.test("a whole-file reader is given a letter and its turn at once, on any system", () =>
  withPacer({ timing: { level: "whole-file" }, probe: () => undefined }, async ({ send }) => {
    assert.deepEqual([await send("other"), await send("letter")], [0, 0]);
  }));

Deno.test("if reads do not show, the gap covers the time that the bot took to notice a line", () =>
  withPacer({ showsReads: false, timing: { noticeMs: 250 } }, async ({ send, pacer }) => {
    assertBetween(await send("letter"), 375, 500);
    assert.deepEqual([pacer.unreadLines(), pacer.neverReady], [0, false]);
  }));

Deno.test("without /proc, a crowded machine lengthens the gap", async () => {
  const gapAt = (load) =>
    withPacer({ probe: () => undefined, load }, ({ send, readIn }) => (readIn(0), send("letter")));
  assertBetween(await gapAt(2), 150, 155);
  assertBetween(await gapAt(12), 600, 605);
});

Deno.test("an explicit pace is the gap, whatever the trial found", async () => {
  for (const level of ["whole-file", "measured", "safe"]) {
    await withPacer({ pace: 300, timing: { level } }, async ({ send }) => {
      assert.deepEqual([await send("other"), await send("letter")], [300, 300]);
    });
  }
});

Deno.test("a pace of 0 waits for nothing, not even for the start", () =>
  withPacer({ pace: 0, timing: { level: "safe" } }, async ({ pacer, send, clock }) => {
    await pacer.waitUntilStarted();
    await send("letter");
    pacer.moved();
    await send("other");
    assert.equal(clock.now(), 0);
  }));

Deno.test("a spinning bot needs a core only briefly for each line, and for its whole turn", () => {
  const probe = (clock) => ({ ...ASLEEP, awakeThreads: () => [{ id: 1, ranMs: clock.now() }] });
  return withPacer({ probe, timing: { spins: true, periodMs: 250 } }, async (game) => {
    const { send, readIn, cores, pacer, file, clock } = game;
    readIn(1);
    assertBetween(await send("letter"), 260, 265);
    const runMs = cores.reduce((sum, [needed, at]) => sum + (needed ? -at : at), 0);
    assertBetween(runMs, 10, 30);
    file.append("BOT:TURN");
    pacer.wrote("own-turn");
    await clock.sleep(5000);
    assert.equal(cores.at(-1)[0], true);
  });
});

Deno.test("a spinning bot that may have been stopped in a second look is let finish that first", () => {
  // Until 250 ms it has a twenty-fifth of a core, so its 10 ms end just as it looks again.
  const ranMs = (now) => Math.min(now, 250) / 25 + Math.max(0, now - 250);
  const probe = (clock) => ({
    ...ASLEEP,
    awakeThreads: () => [{ id: 1, ranMs: ranMs(clock.now()) }],
  });
  return withPacer({ probe, timing: { spins: true, periodMs: 250 } }, async (game) => {
    game.readIn(1);
    await game.send("letter");
    assert.deepEqual(game.cores.map(([needed]) => needed), [false, true, false]);
    const [, [, resumedAt], [, stoppedAt]] = game.cores;
    assertBetween(stoppedAt - resumedAt, 10, 15);
  });
});

Deno.test("a spinning bot is not suspended while it sleeps before a second read", () => {
  const probe = (clock) => ({
    ...ASLEEP,
    awakeThreads: () => clock.now() < 100 ? [] : [{ id: 1, ranMs: clock.now() }],
  });
  return withPacer({ probe, timing: { spins: true, periodMs: 250 } }, async (game) => {
    game.readIn(1);
    await game.send("letter");
    assert.equal(game.cores.length, 1);
    assertBetween(game.cores[0][1], 110, 130);
  });
});

Deno.test("a bot that was wrongly thought to spin is waited for only once in a game", () =>
  withPacer({ timing: { spins: true, periodMs: 250 } }, async ({ send, readIn }) => {
    readIn(1);
    assertBetween(await send("letter"), 1000, 1100);
    readIn(1);
    assertBetween(await send("letter"), 10, 20);
  }));

Deno.test("the letter that ends the game is not waited for, and stop ends any wait", async () => {
  await withPacer({}, async ({ send, pacer }) => {
    pacer.gameOver();
    assert.equal(await send("letter"), 0);
  });
  await withPacer({ pace: 60_000 }, async ({ send, pacer, clock }) => {
    clock.after(70, () => pacer.stop());
    assert.equal(await send("letter"), 70);
  });
});
