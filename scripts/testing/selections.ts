/** The end-to-end tests that depend on the system or on the runtime. @module */

function endToEnd(...names: string[]): string[] {
  return names.map((name) => `tests/e2e/${name}_test.ts`);
}

/** Starting, pacing, judging and ending bots, all of which use `/proc` if it is there. */
export const POSIX_TESTS: readonly string[] = endToEnd(
  "check/faults",
  "arbiter/verdicts",
  "arbiter/cleanup",
  "arbiter/launcher",
  "arbiter/pacing",
  "doctor",
  "practice/terminal",
);

/** What differs between Deno 1 and 2: processes, watching, sockets, and Node's modules. */
export const DENO_2_TESTS: readonly string[] = endToEnd(
  "arbiter/containment",
  "arbiter/launcher",
  "arbiter/suspension",
  "crossword_play/faults",
  "crossword_play/games",
  "doctor",
  "player",
  "practice/terminal",
  "tournament/command",
  "tournament/download",
);

/** Processes, paths, locked files and line ends, in each command that a student uses. */
export const WINDOWS_TESTS: readonly string[] = endToEnd(
  "arbiter/cleanup",
  "arbiter/evidence",
  "arbiter/launcher",
  "arbiter/open_file",
  "arbiter/verdicts",
  "crossword_play/games",
  "doctor",
  "new",
  "player",
  "practice/terminal",
  "review",
  "superghost",
  "tournament/download",
  "tournament/formats",
);

/** Returns the tests for a release's binary on a system, named as in `Deno.build.os`. */
export function testsForSystem(os: string): readonly string[] {
  if (os === "windows") return WINDOWS_TESTS;
  return [...new Set([...POSIX_TESTS, ...DENO_2_TESTS])];
}
