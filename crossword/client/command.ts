/** `wordarena crossword client`. @module */
import { type Command, example, setExitStatus, wholeNumber } from "../../support/command_line.ts";

/** Adds the arguments and the action. */
export function define(command: Command): void {
  command.summary("Join a game")
    .description("Join a game. Asks for what is not given, and reads answers from a pipe too.")
    .argument("[HOST]", "the server's name or address")
    .argument("[PORT]", "the server's port", wholeNumber(1, 65_535))
    .action(async (host?: string, port?: number) => {
      const { play } = await import("./play.ts");
      setExitStatus(await play(host, port));
    });
  example(command, "wordarena crossword client", "wordarena crossword client 192.168.1.20 3456");
}
