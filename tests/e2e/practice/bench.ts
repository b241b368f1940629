/** `arbiter` with one bot, in a folder of its own. */
import { join } from "node:path";
import { puppet } from "../../bots/puppet.ts";
import { start, wordarena } from "../../helpers/binary.ts";
import { inScratch, writeFiles } from "../../helpers/files.ts";

/** After GH, A wins. O loses, to S. */
const LIST = "ghazis\nghost\nghouls\n";

const RULES = ["--min-length", "5", "--dictionary", "my words.txt"];

/** A bot that spells GHOST, and talks. */
export const SOUND = puppet({ turn: 'print("<b>thinking</b> about", fragment)\nmove()' });

/** Runs `test` beside `bot.py` and a list. What it starts through `arbiter` is ended after. */
export function atBench(test, bot = SOUND) {
  return inScratch(async (top) => {
    await using stack = new AsyncDisposableStack();
    const cwd = writeFiles(join(top, "work"), { "bot.py": bot, "my words.txt": LIST });
    const place = { cwd, env: { XDG_CACHE_HOME: join(top, "it's a cache") } };
    await test({
      cwd,
      cache: join(place.env.XDG_CACHE_HOME, "wordarena"),
      build: (code) => writeFiles(cwd, { "bot.py": code }),
      run: (args, options) => wordarena(["arbiter", ...args, ...RULES], { ...place, ...options }),
      arbiter: (args, env) =>
        stack.use(start(["arbiter", ...args, ...RULES], { cwd, env: { ...place.env, ...env } })),
    });
  });
}
