/**
 * Does the crossword server stay the same size? A server hosts games in a row for one to three
 * players, over TCP and WebSockets. Before a turn some player is, by seeded chance, cut off; half of
 * those come back. Some games are deserted, and before some a connection sends garbage.
 *
 * Each figure is taken after a warm-up, in which code is loaded and compiled, and again 500 games
 * later. Resident memory and sockets are the binary's, from `/proc`. Resident memory also counts
 * room that the collector has taken for itself, so the same games are played at the same time
 * against a server run from source, whose heap is measured after a full collection.
 *
 * @module
 */
import { join } from "node:path";
import { Random } from "../../support/random.ts";
import { makeSize } from "../../support/wording.ts";
import { BINARY } from "../build/binary.ts";
import { ROOT } from "../build/project.ts";
import { playGame, type Ports, writePuzzles } from "./crossword_games.ts";
import { inScratch, type Row } from "./measure.ts";

const WARM_UP = 250;
const GAMES = 500;
const MOST_GROWTH = 1.05;
const NAME = `Crossword server, ${GAMES} games`;

/** What a run found. Pairs are before and after. */
interface Run {
  readonly drops: number;
  readonly bytes: readonly number[];
  readonly sockets: readonly number[];
}

/** Runs the games. */
export async function measure(): Promise<Row[]> {
  if (Deno.build.os !== "linux") return [{ measure: NAME, target: "flat", result: "needs Linux" }];
  const probe = join(ROOT, "scripts", "benchmarks", "heap_probe.ts");
  const fromSource = [Deno.execPath(), "run", "--quiet", "-A", "--v8-flags=--expose-gc", probe];
  const [binary, source] = await Promise.all([run([BINARY], memoryOf), run(fromSource, heapOf)]);
  const growth = (what: string, { drops, bytes: [before, after] }: Run): Row => ({
    measure: `${NAME} with ${drops} disconnects: ${what}, after / before`,
    target: `at most ${MOST_GROWTH}×`,
    result: `${(after / before).toFixed(2)}× (${makeSize(after)} / ${makeSize(before)})`,
    met: after / before <= MOST_GROWTH,
  });
  const [before, after] = binary.sockets;
  return [growth("live heap", source), growth("resident memory", binary), {
    measure: `${NAME}: open sockets`,
    target: "as many after as before",
    result: `${after} after, ${before} before`,
    met: after === before,
  }];
}

function run(
  [program, ...first]: string[],
  sizeOf: (server: Deno.ChildProcess) => number | Promise<number>,
): Promise<Run> {
  return inScratch(async (folder) => {
    writePuzzles(folder);
    const flags = ["--port", "0", "--web-port", "0", "--seed", "1", "--gamedata", folder];
    const args = [...first, "crossword", "server", ...flags];
    const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    const server = new Deno.Command(program, { args, ...streams }).spawn();
    try {
      const ports = await readPorts(server.stdout);
      const random = new Random(1);
      const idle = socketsOf(server.pid);
      for (let game = 0; game < WARM_UP; game++) await playGame(ports, random);
      const before = await sizeOf(server);
      let drops = 0;
      for (let game = 0; game < GAMES; game++) drops += await playGame(ports, random);
      for (let wait = 0; wait < 100 && socketsOf(server.pid) > idle; wait++) {
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      const bytes = [before, await sizeOf(server)];
      return { drops, bytes, sockets: [idle, socketsOf(server.pid)] };
    } finally {
      server.kill();
      await server.status;
    }
  });
}

/** Reads the log until it gives the ports, and drains it from then on. */
function readPorts(log: ReadableStream<Uint8Array>): Promise<Ports> {
  return new Promise((resolve, reject) => {
    let head = "";
    const write = (bytes: Uint8Array): void => {
      if (head.includes("Waiting")) return;
      head += new TextDecoder().decode(bytes);
      const found = /on port (\d+)\.[^]*:(\d+)\//.exec(head);
      if (found) resolve({ tcp: Number(found[1]), web: Number(found[2]) });
    };
    log.pipeTo(new WritableStream({ write })).then(() => reject(new Error("The server ended")));
  });
}

async function heapOf({ stdin, stderr }: Deno.ChildProcess): Promise<number> {
  const [writer, reader] = [stdin.getWriter(), stderr.getReader()];
  await writer.write(new Uint8Array(1));
  const { value } = await reader.read();
  writer.releaseLock();
  reader.releaseLock();
  return Number(new TextDecoder().decode(value));
}

function memoryOf({ pid }: Deno.ChildProcess): number {
  return 1024 * Number(/VmRSS:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]);
}

function socketsOf(pid: number): number {
  return [...Deno.readDirSync(`/proc/${pid}/fd`)].filter(({ name }) => {
    try {
      return Deno.readLinkSync(`/proc/${pid}/fd/${name}`).startsWith("socket:");
    } catch {
      return false;
    }
  }).length;
}
