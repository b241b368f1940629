/** The frame of every task's script. @module */
import { EXIT } from "../../support/errors.ts";
import { exitAfter } from "../../support/exit.ts";

/** Runs a task, and exits with 1 where it throws or gives `false`. */
export function runTask(task: () => Promise<boolean | void>): Promise<never> {
  return exitAfter(async () => await task() === false ? EXIT.failed : EXIT.done);
}
