/**
 * Making sure that no bot outlives a Wordarena that was killed. Wordarena holds a pipe to a second
 * copy of itself, the watchdog, and writes `+PID` and `-PID` to it as bots start and end. When the
 * pipe closes, the watchdog kills the bots that are left, suspended or not, and removes the scratch
 * folder.
 *
 * @module
 */
import { basename, dirname } from "node:path";
import { EXIT } from "../../support/errors.ts";
import { statOf } from "../../support/files.ts";
import { selfCommand } from "../../support/self.ts";
import { sleep } from "../../support/time.ts";
import { CONVENTIONS } from "./platform/conventions.ts";
import { platform } from "./platform/platform.ts";
import { removeFolder, SCRATCH_PREFIX } from "./scratch.ts";

/** How long the report of a bot's end may wait, to share a write with the next bot's start. */
const END_REPORT_DELAY_MS = 50;

/** Windows keeps a folder until every process that worked in it has finished dying. */
const REMOVAL = { tries: 20, pauseMs: 250 } as const;

/** The handle on a watchdog process. */
export class Watchdog {
  readonly #child: Deno.ChildProcess;
  readonly #pipe: WritableStreamDefaultWriter<Uint8Array>;
  #marks = 0;
  #unsent = "";
  #timer?: ReturnType<typeof setTimeout>;

  /** Starts the watchdog of the run that works in `scratch`. */
  constructor(private readonly scratch: string) {
    const streams = { stdin: "piped", stdout: "null", stderr: "null" } as const;
    // On Unix, `spawn` detaches every process in its own way. On Windows, a process that worked in
    // the user's folder would keep them from moving or removing it.
    const options = CONVENTIONS.isUnix
      ? streams
      : { ...streams, detached: true, cwd: dirname(scratch) };
    this.#child = platform().spawn([...selfCommand(), "--watchdog", scratch], options);
    this.#pipe = this.#child.stdin.getWriter();
  }

  /** Returns a mark for a new bot's environment. No mark is a prefix of another. */
  newMark(): string {
    return `${basename(this.scratch)}.${this.#marks++}.`;
  }

  /** Reports that a bot has started, or has been ended. */
  report(change: "+" | "-", pid: number): void {
    this.#unsent += `${change}${pid}\n`;
    if (change === "+") queueMicrotask(() => this.#send());
    else this.#timer ??= setTimeout(() => this.#send(), END_REPORT_DELAY_MS);
  }

  /** Ends the watchdog. Call this once every bot has ended. */
  async dismiss(): Promise<void> {
    clearTimeout(this.#timer);
    try {
      this.#child.kill("SIGKILL");
    } catch { /* It has gone already. */ }
    await Promise.allSettled([this.#pipe.close(), this.#child.status]);
  }

  #send(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#unsent !== "") {
      this.#pipe.write(new TextEncoder().encode(this.#unsent)).catch(() => {});
    }
    this.#unsent = "";
  }
}

/** The watchdog process itself: `wordarena --watchdog SCRATCH`. */
export async function runWatchdog(scratch = ""): Promise<number> {
  if (!basename(scratch).startsWith(SCRATCH_PREFIX)) return EXIT.badInput;
  // Deno 1 cannot detach a process from a Windows console, where Ctrl-C reaches them all.
  Deno.addSignalListener("SIGINT", () => {});
  const running = new Set<number>();
  let rest = "";
  for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    for (const pid of lines.map(Number)) {
      if (pid > 1) running.add(pid);
      else running.delete(-pid);
    }
    // Reports pile up meanwhile, so that a fast tournament seldom wakes this process.
    await sleep(50);
  }
  await platform().endOrphans([...running], `${basename(scratch)}.`);
  removeFolder(scratch);
  for (let tries = 1; tries < REMOVAL.tries && statOf(scratch); tries++) {
    await sleep(REMOVAL.pauseMs);
    removeFolder(scratch);
  }
  return EXIT.done;
}
