/** The server from its start to its stop. @module */
import { EXIT } from "../../support/errors.ts";
import { painter, PLAIN, printable, say } from "../../support/terminal.ts";
import { IDLE_LINE } from "../game/lobby.ts";
import { Hub } from "./hub.ts";
import { type Interface, makeInvitation } from "./invitation.ts";
import { puzzleSource } from "./puzzles.ts";
import { serveTcp } from "./tcp.ts";

/** The command's flags. Times are in seconds. */
export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  readonly webPort?: number;
  readonly gamedata?: string;
  readonly seed?: number;
  readonly turnLimit?: number;
  readonly grace: number;
  readonly connectionTimeout: number;
  readonly lobbyTimeout: number;
}

/** Time for the players to be told, before the process ends. */
const GOODBYE_MS = 100;

/**
 * Hosts games until it is interrupted, and gives the exit status.
 *
 * @throws {Failure} Where a port is taken, or the folder that was named is not there.
 */
export async function serve(settings: ServerSettings): Promise<number> {
  const { host, turnLimit } = settings;
  const log = (line: string): void => say(printable(line));
  const hub = new Hub({
    turnMs: turnLimit && turnLimit * 1000,
    graceMs: settings.grace * 1000,
    askMs: settings.lobbyTimeout * 1000,
    timeoutMs: settings.connectionTimeout * 1000,
    prepare: await puzzleSource(settings.gamedata, settings.seed, log),
    log,
  });
  const interrupted = new Promise<void>((resolve) => {
    Deno.addSignalListener("SIGINT", resolve);
    if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", resolve);
  });
  const port = serveTcp(hub, host, settings.port);
  const webPort = settings.webPort === undefined
    ? undefined
    : (await (await import("./web.ts")).serveWeb(hub, host, settings.webPort)).port;
  say(`Listening on port ${port}.`);
  say(makeInvitation({ host, port, webPort }, interfaces(), painter("stdout") !== PLAIN));
  say(IDLE_LINE);
  await interrupted;
  hub.stop();
  await new Promise((resolve) => setTimeout(resolve, GOODBYE_MS));
  return EXIT.interrupted;
}

function interfaces(): Interface[] {
  try {
    return Deno.networkInterfaces();
  } catch {
    return [];
  }
}
