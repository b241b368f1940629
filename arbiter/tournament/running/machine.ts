/** What this machine has to spare, and how many games that allows. @module */
import { dirname } from "node:path";

/** How many games may run at once. */
export interface Capacity {
  /** Games that need a core. */
  readonly concurrency: number;
  /** All games, with those whose bots are asleep. */
  readonly maxGames: number;
}

/** What decides a {@link Capacity}. */
export interface Resources {
  readonly cores: number;
  readonly freeMb: number;
  /** The programs that one user may have watching files. */
  readonly watchers: number;
}

const MB = 2 ** 20;
const SLEEPERS_PER_CORE = 16;
/** Two bots and the arbiter's two, with a share left for the user's other programs. */
const WATCHERS_PER_GAME = 5;

/** The text of one of Linux's files about itself. Empty elsewhere. */
export function systemText(path: string): string {
  try {
    return Deno.build.os === "linux" ? Deno.readTextFileSync(path) : "";
  } catch {
    return "";
  }
}

const CGROUPS = [
  { line: /^0::(.*)/m, root: "/sys/fs/cgroup", limit: "memory.max", used: /^anon (\d+)/m },
  {
    line: /^\d+:memory:(.*)/m,
    root: "/sys/fs/cgroup/memory",
    limit: "memory.limit_in_bytes",
    used: /^total_rss (\d+)/m,
  },
] as const;

/** What a container or a cluster's job may still take. */
function freeInCgroups(): number {
  let free = Infinity;
  for (const { line, root, limit, used } of CGROUPS) {
    const own = line.exec(systemText("/proc/self/cgroup"))?.[1];
    if (own === undefined) continue;
    for (let folder = root + own; folder.startsWith(root); folder = dirname(folder)) {
      const most = parseInt(systemText(`${folder}/${limit}`));
      if (most > 0) {
        free = Math.min(
          free,
          most - Number(used.exec(systemText(`${folder}/memory.stat`))?.[1] ?? 0),
        );
      }
    }
  }
  return free;
}

/** The megabytes that bots could take now. Only Linux says; elsewhere it is half of all memory. */
export function freeMemoryMb(): number {
  const available = /^MemAvailable:\s*(\d+)/m.exec(systemText("/proc/meminfo"));
  const free = available ? Number(available[1]) * 1024 : Deno.systemMemoryInfo().total / 2;
  return Math.min(free, freeInCgroups()) / MB;
}

/** Looks at this machine. */
export function findResources(): Resources {
  return {
    cores: navigator.hardwareConcurrency,
    freeMb: freeMemoryMb(),
    watchers: parseInt(systemText("/proc/sys/fs/inotify/max_user_instances")) || Infinity,
  };
}

/**
 * Fills in what the user did not choose. Only one bot of a game thinks at a time, so a game gets
 * one core; and few bots come near their cap, so a game is reckoned at one cap's worth of memory.
 */
export function chooseCapacity(
  { cores, freeMb, watchers }: Resources,
  memoryMb: number,
  chosen: Partial<Capacity>,
): Capacity {
  const watched = Math.floor(watchers / WATCHERS_PER_GAME);
  const fitting = Math.max(1, Math.min(cores, Math.floor(freeMb / memoryMb), watched));
  const concurrency = Math.min(chosen.concurrency ?? fitting, chosen.maxGames ?? Infinity);
  const maxGames = chosen.maxGames ??
    Math.max(concurrency, Math.min(concurrency * SLEEPERS_PER_CORE, watched));
  return { concurrency, maxGames };
}
