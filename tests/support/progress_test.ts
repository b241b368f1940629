import assert from "node:assert/strict";
import { drawStatus } from "../../support/progress.ts";

const STATUS = { done: 19_900, total: 39_800, unit: "games", msLeft: 184_200 };

Deno.test("the bar shows the share done and the time left", () => {
  assert.deepEqual(drawStatus(STATUS, 100), {
    bar: `${"█".repeat(15)}${"░".repeat(15)} `,
    text: "50% 19,900 of 39,800 games, about 3 min 10 s left",
  });
});

Deno.test("the bar never wraps, however narrow the terminal", () => {
  for (let width = 1; width < 120; width++) {
    const { bar, text } = drawStatus(STATUS, width);
    assert(bar.length + text.length < width);
  }
});
