import assert from "node:assert/strict";
import { join } from "node:path";
import { puppet, WORDS } from "../../bots/puppet.ts";
import { wordarena } from "../../helpers/binary.ts";
import { inScratch, ROOT, which, writeFiles } from "../../helpers/files.ts";

const PIPES = {
  "beside its file": ['os.mkfifo(f"pipe{turns}")\ntime.sleep(0.05)\nmove()', "word"],
  "in its file's place": ['os.mkfifo("pipe")\nos.rename("pipe", path)', "bad-write"],
};

// From source, because the binary may hold Deno 1.41, whose watcher opens nothing.
for (const [where, [turn, reason]] of Object.entries(PIPES)) {
  const ignore = Deno.build.os !== "linux" || !which("python3");
  Deno.test(
    `a named pipe ${where} does not hang Deno 2's watcher`,
    { ignore },
    () =>
      inScratch(async (cwd) => {
        writeFiles(cwd, { "ada.py": puppet(), "ben.py": puppet({ turn }), "words.txt": WORDS });
        const source = ["run", "-A", "--config", join(ROOT, "deno.json"), join(ROOT, "main.ts")];
        const game = ["arbiter", "ada.py", "ben.py", "--dictionary", "words.txt", "--json"];
        const { stdout } = await wordarena([...source, ...game, "--time-limit", "100"], {
          cwd,
          program: Deno.execPath(),
        });
        assert.equal(JSON.parse(stdout).reason, reason);
      }),
  );
}
