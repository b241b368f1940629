/** `deno task release [--require-all]`. */
import { join, relative } from "node:path";
import { classes } from "../generated/jar_classes.ts";
import { runError } from "../support/errors.ts";
import { note } from "../support/terminal.ts";
import { bundle, compileProgram, proveItRuns } from "./build/binary.ts";
import { ROOT } from "./build/project.ts";
import { runTask, taskCommand } from "./build/task.ts";
import { writeRelease } from "./release/write.ts";

await runTask(async () => {
  const { requireAll } = taskCommand("release")
    .option("--require-all", "fail where a system has to be skipped")
    .parse(Deno.args, { from: "user" }).opts();
  if (Object.keys(classes).length === 0) {
    throw runError("a release must be able to write a contest jar. Install a JDK, 9 or later.");
  }
  const entry = await bundle();
  const folder = join(ROOT, "dist", "release");
  const skipped = await writeRelease(folder, async (output, target) => {
    const runtime = await compileProgram(entry, output, target);
    if (target === Deno.build.target) await proveItRuns(output);
    return runtime;
  });
  if (requireAll && skipped.length > 0) throw runError(`the release lacks ${skipped.join(", ")}.`);
  note(`The release is in ${relative(Deno.cwd(), folder)}.`);
});
