import assert from "node:assert/strict";
import { join } from "node:path";
import { StateFile } from "../../../arbiter/protocols/serialized/state_file.ts";
import { findPython } from "../../../arbiter/process/runtimes.ts";
import { start } from "../../helpers/binary.ts";
import { inScratch, writeFiles } from "../../helpers/files.ts";
import { conditionalTest, missing } from "../../helpers/skip.ts";

/** Like Java's streams, Python's `open` keeps Windows from replacing the file. */
const HOLD = "import sys; held = open(sys.argv[1]); print('open', flush=True); input()";

conditionalTest(
  "a serialized bot that never closes its file is still given each state",
  { skip: missing("python3") },
  () =>
    inScratch(async (folder) => {
      const path = join(writeFiles(folder, { "bot/state": "the first state" }), "bot", "state");
      await using bot = start(["-c", HOLD, path], { program: (await findPython()).path });
      await bot.waitFor("open");
      const file = new StateFile(path);
      for (const state of ["a state that is longer", "short"]) {
        assert.equal(file.replace(new TextEncoder().encode(state)), true);
        assert.equal(String(file.read()), state);
      }
      file.close();
      assert.deepEqual(Array.from(Deno.readDirSync(folder), ({ name }) => name), ["bot"]);
    }),
);
