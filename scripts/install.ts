/** `deno task install [--root DIR]`: copies the binary, which needs nothing of the checkout. */
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { causeOf, runError } from "../support/errors.ts";
import { statOf } from "../support/files.ts";
import { note } from "../support/terminal.ts";
import { VERSION } from "../support/version.ts";
import { BINARY, buildBinary, proveItRuns } from "./build/binary.ts";
import { runTask, taskCommand } from "./build/task.ts";

await runTask(async () => {
  const usual = Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno");
  const { root } = taskCommand("install").option("--root <DIR>", "install in DIR/bin", usual)
    .parse(Deno.args, { from: "user" }).opts();
  // A task runs at the top of the checkout, wherever it was typed.
  const folder = resolve(Deno.env.get("INIT_CWD") ?? ".", root, "bin");
  const installed = join(folder, basename(BINARY));
  await buildBinary();
  copyOver(installed);
  await proveItRuns(installed);
  note(`Installed Wordarena ${VERSION} as ${installed}.`);
  const path = (Deno.env.get("PATH") ?? "").split(delimiter).map((entry) => resolve(entry));
  if (!path.includes(folder)) note(`Add ${folder} to your PATH to run it as wordarena.`);
});

/** A rename replaces even a copy that is running a tournament, which a write cannot. */
function copyOver(installed: string): void {
  const draft = `${installed}.part`;
  try {
    Deno.mkdirSync(dirname(installed), { recursive: true });
    Deno.copyFileSync(BINARY, draft);
    Deno.renameSync(draft, installed);
  } catch (error) {
    if (statOf(draft)) Deno.removeSync(draft);
    throw runError(`cannot write ${installed}: ${causeOf(error)}. Give another --root.`);
  }
}
