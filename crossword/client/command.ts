import type { Command } from "../../support/command_line.ts";
import { inputError } from "../../support/errors.ts";

/** Reserves the subcommand's name. */
export function define(command: Command): void {
  command.action(() => {
    throw inputError(`${command.name()} is not built yet.`);
  });
}
