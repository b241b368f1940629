/** Waiting. @module */

/** Resolves after `ms`, or as soon as `orUntil` settles. It leaves no timer behind. */
export function sleep(ms: number, orUntil?: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    const wake = (): void => {
      clearTimeout(timer);
      resolve();
    };
    orUntil?.then(wake, wake);
  });
}
