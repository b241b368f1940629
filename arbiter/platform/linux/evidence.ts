/** What `/proc` shows of a family: whether it reads, sleeps and watches, and what it uses. @module */
import { statOf } from "../../../support/files.ts";
import type { Activity, Evidence, Usage } from "../types.ts";
import { field, listProc, readProc, type Stat } from "./proc.ts";

/** JVM threads that run in the background, and that no bot's code ever waits for. */
const HOUSEKEEPING = /^(C[12] CompilerThre|Sweeper thread|VM Periodic Tas|Monitor Deflati)/;

/** An inotify event is 16 bytes, and from a folder's watch the file's padded name follows. */
const EVENT_BYTES = { file: 16, folder: 48 } as const;

/** Evidence about the processes that `members` gives. */
export class ProcEvidence implements Evidence {
  #queuedNs = new Map<number, number>();

  constructor(private readonly members: () => Stat[]) {}

  activity(): Activity {
    const members = this.members();
    // Reads are counted first: a thread that is asleep afterwards has finished with them.
    const readBytes = sum(members.map(({ pid }) => field(readProc(`${pid}/io`), "rchar")));
    const first = scan(members);
    // One thread can wake another behind a scan. Two equal scans prove that none did.
    const isAlone = members.length === 1 && members[0].threads === 1;
    const isAsleep = first.all !== undefined && (isAlone || scan(this.members()).all === first.all);
    return {
      readBytes,
      cpuMs: sum(members.map(({ cpuMs }) => cpuMs)),
      systemMs: sum(members.map(({ systemMs }) => systemMs)),
      memoryBytes: sum(members.map(({ residentBytes }) => residentBytes)),
      nap: isAsleep ? first.own : undefined,
    };
  }

  watching(folder: string, file: string): number | undefined {
    const watches = this.members().flatMap(({ pid }) =>
      listProc(`${pid}/fdinfo`).filter((fd) => fd > 2).map((fd) => readProc(`${pid}/fdinfo/${fd}`))
    ).filter((text) => text.includes("inotify wd:")).join("");
    if (watches === "") return undefined;
    const has = (path: string): boolean =>
      watches.includes(` ino:${statOf(path)?.ino?.toString(16)} `);
    return has(folder) ? EVENT_BYTES.folder : has(file) ? EVENT_BYTES.file : undefined;
  }

  usage(): Usage {
    const members = this.members();
    return {
      processes: members.length,
      threads: sum(members.map(({ threads }) => threads)),
      memoryBytes: sum(members.map(({ pid }) => privateMemory(readProc(`${pid}/status`)))),
      cpuMs: sum(members.map(({ cpuMs }) => cpuMs)),
    };
  }

  queuedMs(): number {
    const before = this.#queuedNs;
    this.#queuedNs = new Map();
    let longest = 0;
    for (const member of this.members()) {
      for (const id of threadsOf(member)) {
        const queued = Number(readProc(`${member.pid}/task/${id}/schedstat`).split(" ")[1] ?? 0);
        this.#queuedNs.set(id, queued);
        longest = Math.max(longest, queued - (before.get(id) ?? 0));
      }
    }
    return longest / 1e6;
  }
}

/** Where every thread is asleep: how often each has slept, for all and for the program's own. */
function scan(members: readonly Stat[]): { all?: string; own?: string } {
  let [all, own] = ["", ""];
  for (const member of members) {
    for (const id of threadsOf(member)) {
      const status = readProc(`${member.pid}/task/${id}/status`);
      const name = status.slice("Name:\t".length, status.indexOf("\n"));
      if (HOUSEKEEPING.test(name)) continue;
      if (!/^State:\t[SZT]/m.test(status)) return {};
      const naps = `${id}:${field(status, "\nvoluntary_ctxt_switches")} `;
      all += naps;
      // A runtime names its helper threads; the program's own keep the process's name.
      if (name === member.name || /^(Thread|Timer|pool)-/.test(name)) own += naps;
    }
  }
  return { all, own };
}

function threadsOf({ pid, threads }: Stat): number[] {
  return threads === 1 ? [pid] : listProc(`${pid}/task`);
}

/** Mapped files, such as the runtime itself, are shared and do not count. */
function privateMemory(status: string): number {
  return (field(status, "RssAnon") + field(status, "RssShmem") + field(status, "VmSwap")) * 1024;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
