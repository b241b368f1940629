/** Waiting for several runs of bots at once. @module */

/** Like `Promise.all`, but throws only once every run has ended, so that no bot is left running. */
export async function settleAll<Runs extends readonly unknown[]>(
  runs: Runs,
): Promise<{ -readonly [At in keyof Runs]: Awaited<Runs[At]> }> {
  await Promise.allSettled(runs);
  return Promise.all(runs);
}
