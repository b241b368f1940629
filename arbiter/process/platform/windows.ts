/** The platform for Windows. @module */
import { sleep } from "../../../support/time.ts";
import { ASSUMED_HEADROOM } from "./headroom.ts";
import type { Platform, ProcessTree } from "./types.ts";
import { type Job, openJob } from "./windows_job.ts";

/** Too many open files, no memory, no space, a device's error, no resources, no paging file. */
const HOST_ERRORS = /\(os error (4|8|14|39|112|1117|1450|1455)\)/;

/** A process that is stuck in a driver cannot be killed, and is not waited for longer than this. */
const MAX_DYING_MS = 5000;

/** In use by another process, or locked in part. A rename onto an open file is "access denied". */
const LOCKED = /\(os error (3[23]\)|5\): rename)/;
const LOCK_TRIES = 50;
const LOCK_PAUSE_MS = 4;

/** Retries while a bot or a virus scanner has the file locked. */
export function retryWhileLocked<T>(operation: () => T): T {
  for (let tries = 1;; tries++) {
    try {
      return operation();
    } catch (error) {
      if (tries === LOCK_TRIES || !LOCKED.test(String(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_PAUSE_MS);
    }
  }
}

/** Kills the tree of a root that is in no job. If `taskkill` fails in any way, only the root is killed. */
async function killWithTaskkill(root: Deno.ChildProcess, taskkill: string): Promise<void> {
  try {
    const args = ["/T", "/F", "/PID", String(root.pid)];
    const streams = { stdin: "null", stdout: "null", stderr: "null" } as const;
    const helper = new Deno.Command(taskkill, { args, ...streams }).spawn();
    await sleep(MAX_DYING_MS, helper.status);
    killIfRunning(helper);
  } catch { /* A school's policy may forbid it. */ }
  killIfRunning(root);
}

function killIfRunning(child: Deno.ChildProcess): void {
  try {
    child.kill("SIGKILL");
  } catch { /* It has gone already. */ }
}

/**
 * Returns the tree of a process. Without a job, the tree can be found only while its root runs.
 * Ending it never throws, and never waits for ever.
 */
export function windowsTree(
  root: Deno.ChildProcess,
  job: Job | undefined,
  taskkill: string,
): ProcessTree {
  let isRootRunning = true;
  const rootExit = root.status.then(() => isRootRunning = false);
  const isAlive = (): boolean => isRootRunning || (job?.isAlive() ?? false);
  return {
    isAlive,
    suspend(): void {},
    resume(): void {},
    async end(): Promise<void> {
      if (!job?.kill() && isRootRunning) await killWithTaskkill(root, taskkill);
      const deadline = performance.now() + MAX_DYING_MS;
      await sleep(MAX_DYING_MS, rootExit);
      // A folder cannot be removed while a dying process still works in it.
      while (isAlive() && performance.now() < deadline) await sleep(1);
      job?.close();
    },
  };
}

/** By its full path, since Windows would look in the current folder first, among students' files. */
function taskkillPath(): string {
  return `${Deno.env.get("SystemRoot") ?? "C:\\Windows"}\\System32\\taskkill.exe`;
}

/** Windows. */
export const WINDOWS: Platform = {
  // `python3` is often only a shortcut to the Store.
  pythons: [["py", "-3"], ["python"], ["python3"]],
  executableSuffix: ".exe",
  holdsFilesOpen: false,
  watchesLinks: false,
  hasProbe: false,
  canSuspend: false,
  headroom: ASSUMED_HEADROOM,
  get spareTempFolders(): string[] {
    return ["PUBLIC", "ProgramData"].flatMap((name) => Deno.env.get(name) ?? []);
  },
  spawn: ([program, ...args], options) => new Deno.Command(program, { args, ...options }).spawn(),
  limited: (command) => command,
  treeOf: (child) => windowsTree(child, openJob(child.pid), taskkillPath()),
  // Windows has ended them with Wordarena's jobs, and their ids may be other programs' by now.
  endOrphans: () => Promise.resolve(),
  // Deno holds the folder until a tick after its last read. Under Wine, removing it sooner never returns.
  watchReleased: ({ ended }) => sleep(MAX_DYING_MS, ended).then(() => sleep(1)),
  // Links need a privilege that most accounts lack.
  share: (from, to) => Deno.copyFileSync(from, to),
  makeExecutable(): void {},
  retryWhileLocked,
  isHostError: (error) => HOST_ERRORS.test(String(error)),
};
