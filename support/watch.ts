/**
 * Watching folders for changes. An event is only a hint to read again: events merge and repeat,
 * and on network drives they never come, so listeners are also called on a slow timer.
 *
 * @module
 */

import { sleep } from "./time.ts";

const BURST_EVENTS = 200;
const BURST_MS = 100;

/** How to watch. */
export interface WatchOptions {
  /** The gap between calls that no event caused. Default 100. */
  readonly pollMs?: number;
  /** Called if the system cannot watch. After that, only the timer calls the listener. */
  readonly onWatchError?: (error: unknown) => void;
}

/** A running watch. */
export interface Watch {
  close(): void;
  /** Resolves after `close`, once no read of the system's events is pending. */
  readonly ended: Promise<void>;
}

/**
 * Calls `listener` soon after anything in the folders changes, with the real paths that changed if
 * they are known. Folders are watched, because a watch on a file stops working after a rename.
 */
export function watchFolders(
  folders: readonly string[],
  listener: (paths?: readonly string[]) => void,
  { pollMs = 100, onWatchError }: WatchOptions = {},
): Watch {
  let watcher: Deno.FsWatcher | undefined;
  let closed = false;
  // Looked up once, because Deno 1 inspects the call stack at each use of this global.
  const { performance } = globalThis;
  const timer = setInterval(() => listener(), pollMs);
  const listen = async (): Promise<void> => {
    try {
      watcher = Deno.watchFs(folders.map((path) => Deno.realPathSync(path)), { recursive: false });
    } catch (error) {
      return onWatchError?.(error);
    }
    const events = watcher[Symbol.asyncIterator]();
    for (let burst = 0, burstStart = 0;; burst++) {
      const now = performance.now();
      if (now - burstStart > BURST_MS) [burst, burstStart] = [0, now];
      // A program that opens the file in a loop must not keep this one from its other work.
      if (burst > BURST_EVENTS) await sleep(1);
      if (closed) return;
      const next = await events.next().catch((error) => closed ? undefined : onWatchError?.(error));
      if (closed || !next || next.done) return;
      // Reading a file is an `access` event, so reacting to those would never end.
      if (next.value.kind !== "access") {
        listener(next.value.paths.length > 0 ? next.value.paths : undefined);
      }
    }
  };
  return {
    ended: listen(),
    close(): void {
      if (closed) return;
      closed = true;
      clearInterval(timer);
      watcher?.close();
    },
  };
}
