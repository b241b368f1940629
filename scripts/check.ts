/** `deno task check`: formatting and lint on all code, types on the source alone. */
import { generateAll } from "./build/embed.ts";
import { ALOUD, AREAS, attempt, filesUnder } from "./build/project.ts";
import { runTask } from "./build/task.ts";

await runTask(async () => {
  await generateAll();
  const source = filesUnder("main.ts", "mod.ts", "scripts", "examples", ...AREAS)
    .filter((file) => file.endsWith(".ts"));
  let passed = true;
  for (const step of [["fmt", "--check"], ["lint"], ["check", "--quiet", ...source]]) {
    passed = (await attempt([Deno.execPath(), ...step], ALOUD)).ok && passed;
  }
  return passed;
});
