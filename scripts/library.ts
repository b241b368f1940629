/** `deno task library`. */
import { dirname, join } from "node:path";
import { replaceFile } from "../support/files.ts";
import { note } from "../support/terminal.ts";
import { ROOT } from "./build/project.ts";
import { runTask } from "./build/task.ts";
import { buildLibrary } from "./library/build.ts";

await runTask(async () => {
  for (const [name, text] of Object.entries(await buildLibrary())) {
    const path = join(ROOT, "dist", name);
    Deno.mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, text);
  }
  note("The library is in dist/lib. Copy that folder beside your program.");
});
