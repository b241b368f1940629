/** The terminal client from its welcome to its exit. @module */
import { EXIT, runError } from "../../support/errors.ts";
import { complain, note, say } from "../../support/terminal.ts";
import { DEFAULT_PORT } from "../protocol/port.ts";
import { WORDS } from "../protocol/wording.ts";
import { Console } from "./console.ts";
import { dialTcp } from "./dial.ts";
import { Session, type SessionEvent } from "./session.ts";
import { TerminalGame } from "./terminal_game.ts";

/** Time for a last message to leave before the process does. */
const GOODBYE_MS = 50;

/**
 * Joins a game, asking for whichever of the host and port is not given, and gives the exit status.
 *
 * @throws {Failure} Where the server goes away, or the input ends before the game does.
 */
export async function play(host?: string, port?: number): Promise<number> {
  const console = new Console();
  let session: Session | undefined;
  const quit = new Promise<number>((resolve, reject) => {
    const leave = (then: () => void): void => {
      console.withdraw();
      session?.leave();
      setTimeout(then, GOODBYE_MS);
    };
    Deno.addSignalListener("SIGINT", () => leave(() => resolve(EXIT.interrupted)));
    console.onEnd = (cause) => leave(() => reject(runError(`${cause} before the game was over.`)));
  });
  const join = async (): Promise<number> => {
    for (;; host = port = undefined) {
      const name = host ?? (await console.ask(WORDS.askHost) || "localhost");
      const number = port ?? await askPort(console);
      if (number === undefined) continue;
      const last = await new Promise<SessionEvent>((resolve) => {
        session = attend(console, name, number, resolve);
      });
      if (last.type === "gone") throw runError("the connection to the server was lost.");
      if (last.type !== "unreachable") return last.type === "end" ? EXIT.done : EXIT.failed;
      complain(`cannot connect to ${name}, port ${number}: ${last.cause}.`);
    }
  };
  say(WORDS.welcome);
  return await Promise.race([quit, join()]);
}

async function askPort(console: Console): Promise<number | undefined> {
  const answer = await console.ask(WORDS.askPort) || String(DEFAULT_PORT);
  if (/^\d+$/.test(answer) && Number(answer) >= 1 && Number(answer) <= 65_535) {
    return Number(answer);
  }
  complain(`a port is a whole number from 1 to 65535, such as ${DEFAULT_PORT}.`);
  return undefined;
}

function attend(
  console: Console,
  host: string,
  port: number,
  finish: (last: SessionEvent) => void,
): Session {
  const game = new TerminalGame(console, (message) => session.send(message));
  const session: Session = new Session({
    dial: (receiver) => dialTcp(host, port, receiver),
    report(event): void {
      if (event.type === "reconnecting" || event.type === "gone" || event.type === "unreachable") {
        console.withdraw();
        if (event.type === "reconnecting") note(WORDS.reconnecting);
        else finish(event);
        return;
      }
      game.take(event);
      if (event.type === "end" || event.type === "closed") finish(event);
    },
  });
  console.listen();
  return session;
}
