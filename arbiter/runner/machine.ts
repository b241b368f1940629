/** What this machine has to spare, and how many games that allows. @module */
import { platform } from "../process/platform/platform.ts";
import type { Headroom } from "../process/platform/types.ts";

/** How many games may run at once. */
export interface Capacity {
  /** The maximum number of games that need a core at once. */
  readonly concurrency: number;
  /** The maximum number of games in all, including those whose bots are asleep or suspended. */
  readonly maxGames: number;
}

/** What decides a {@link Capacity}. */
export interface Resources {
  readonly cores: number;
  readonly freeMb: number;
  /** How many more programs may watch files. */
  readonly watchers: number;
  /** How many more processes and threads may start. */
  readonly threads: number;
}

const MAX_GAMES_PER_CORE = 16;
/** inotify instances for a game: one for each bot, two for the arbiter, and one spare. */
const WATCHERS_PER_GAME = 5;
/** Two JVMs in their sandboxes, with as many again to spare. */
const THREADS_PER_GAME = 100;

/** Returns this machine's resources. */
export function findResources(): Resources {
  const { freeMemoryMb, freeThreads, freeWatchers } = platform().headroom;
  return {
    cores: navigator.hardwareConcurrency,
    freeMb: freeMemoryMb(),
    watchers: freeWatchers(),
    threads: freeThreads(),
  };
}

/**
 * Fills in what the user did not choose. Only one bot of a game thinks at a time, so a game gets
 * one core. Few bots come near the memory cap, so a game is assumed to need one cap, not two.
 */
export function chooseCapacity(
  { cores, freeMb, watchers, threads }: Resources,
  memoryMb: number,
  chosen: Partial<Capacity>,
): Capacity {
  const allowed = Math.floor(Math.min(watchers / WATCHERS_PER_GAME, threads / THREADS_PER_GAME));
  const fitting = Math.max(1, Math.min(cores, Math.floor(freeMb / memoryMb), allowed));
  const concurrency = Math.min(chosen.concurrency ?? fitting, chosen.maxGames ?? Infinity);
  const maxGames = chosen.maxGames ??
    Math.max(concurrency, Math.min(concurrency * MAX_GAMES_PER_CORE, allowed));
  return { concurrency, maxGames };
}

/** How many games are running, and how many of those need a core. */
export interface GameCounts {
  readonly running: number;
  readonly busy: number;
}

/** Whether this machine can take a game beyond `concurrency`, in place of one that is waiting. */
export function hasRoomForGame(games: GameCounts, concurrency: number, memoryMb: number): boolean {
  return hasCoreForGame(games, concurrency) && hasMemoryForGame(games, memoryMb);
}

/**
 * Whether a core is free. A starting game keeps two busy, and a waiting game will want one again, so
 * the count of busy games is not enough. Other programs' load alone never stops every further game.
 */
export function hasCoreForGame(
  { busy }: GameCounts,
  concurrency: number,
  headroom: Pick<Headroom, "loadPerCore"> = platform().headroom,
): boolean {
  return busy < concurrency / 2 || headroom.loadPerCore() < 1;
}

/**
 * Whether there is memory for one more game. A busy game may be starting, and so may not have taken
 * its memory yet. If the system does not say what is free, each game is assumed to hold half a cap.
 */
export function hasMemoryForGame(
  { running, busy }: GameCounts,
  memoryMb: number,
  headroom: Pick<Headroom, "freeMemoryMb" | "measuresMemory"> = platform().headroom,
): boolean {
  const uncounted = headroom.measuresMemory ? busy : running;
  return headroom.freeMemoryMb() - uncounted * memoryMb / 2 >= memoryMb;
}
