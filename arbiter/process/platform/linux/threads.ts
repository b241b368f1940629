/** The state of a bot's threads, as `/proc` shows it. @module */
import type { AwakeThread, ThreadProbe } from "../probe.ts";
import { field, listProc, readProc, type Stat } from "./proc.ts";

/** JVM threads that run in the background. */
const BACKGROUND = /^(C[12] CompilerThre|Sweeper thread|VM Periodic Tas|Monitor Deflati)/;

/** The JVM thread in which the serial collector runs. */
const COLLECTOR = "VM Thread";

/** Looks at the threads of the processes that `members` returns. */
export class ProcThreads implements ThreadProbe {
  constructor(protected readonly members: () => Stat[]) {}

  awakeThreads(ids?: readonly number[]): AwakeThread[] {
    const threads = ids?.map((id) => ({ id, folder: `${id}/task/${id}` })) ?? this.#threads();
    return threads.flatMap(({ id, folder }) => {
      const [, name = "", state = "X"] = /\((.*)\) (\S)/s.exec(readProc(`${folder}/stat`)) ?? [];
      if ("SZX".includes(state)) return [];
      const sleeps = field(readProc(`${folder}/status`), "\nvoluntary_ctxt_switches");
      const { ranMs } = schedulerTimes(folder);
      return {
        id,
        isBackground: BACKGROUND.test(name),
        isCollector: name === COLLECTOR,
        ranMs,
        sleeps,
      };
    });
  }

  starvedMs(): number {
    return Math.max(0, ...this.starvedMsByThread().values());
  }

  /** Returns how long each thread has waited for a core since it started, by the thread's id. */
  protected starvedMsByThread(): Map<number, number> {
    return new Map(this.#threads().map(({ id, folder }) => [id, schedulerTimes(folder).starvedMs]));
  }

  #threads(): { id: number; folder: string }[] {
    return this.members().flatMap(({ pid, threads }) =>
      (threads === 1 ? [pid] : listProc(`${pid}/task`))
        .map((id) => ({ id, folder: `${pid}/task/${id}` }))
    );
  }
}

function schedulerTimes(folder: string): { ranMs: number; starvedMs: number } {
  const [ranNs = 0, starvedNs = 0] = readProc(`${folder}/schedstat`).split(" ").map(Number);
  return { ranMs: ranNs / 1e6, starvedMs: starvedNs / 1e6 };
}
