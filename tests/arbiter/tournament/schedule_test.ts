import assert from "node:assert/strict";
import { countGames, gameId, schedule } from "../../../arbiter/tournament/schedule.ts";
import { settingsOf } from "./fixtures.ts";

const ids = (...args) => [...schedule(...args)].map(({ id }) => id);

Deno.test("each pair plays each opening from both sides in every round", () => {
  const settings = settingsOf(["A", "B", "C"], { rounds: 2, openings: ["TH", "QU"] });
  const played = [...schedule(settings)].map((g) =>
    `${g.first}${g.second} ${g.round} ${g.opening}`
  );
  const expected = ["AB", "BA", "AC", "CA", "BC", "CB"]
    .flatMap((pair) => ["1 TH", "1 QU", "2 TH", "2 QU"].map((rest) => `${pair} ${rest}`));
  assert.deepEqual(played.sort(), expected.sort());
  assert.equal(countGames(settings), 24);
  assert.equal(new Set(ids(settings)).size, 24);
});

Deno.test("an id is the start of a SHA-256 that other tools can work out", () => {
  assert.equal(gameId({ first: "A", second: "B", round: 1, opening: "" }), "e74f35a83819d9d6");
});

Deno.test("shards split the games, and a late entry moves none of them", () => {
  const [early, late] = [settingsOf([..."BCDEFG"]), settingsOf([..."ABCDEFG"])];
  const shards = [1, 2, 3].map((index) => ({ index, count: 3 }));
  assert.deepEqual(shards.flatMap((shard) => ids(late, shard)).sort(), ids(late).sort());
  for (const shard of shards) {
    assert(ids(early, shard).length > 0);
    assert(ids(early, shard).every((id) => ids(late, shard).includes(id)));
  }
});
