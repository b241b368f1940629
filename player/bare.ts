import { inputError } from "../support/errors.ts";

/** `wordarena FILE [MIN]`. Gives the exit status. */
export function runBare(args: readonly string[], subcommands: readonly string[]): Promise<number> {
  throw inputError(`"${args[0]}" is not one of the commands: ${subcommands.join(", ")}.`);
}
