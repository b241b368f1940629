/** How the report and the review name each way to lose. @module */
import type { Reason } from "../../ghost/rules.ts";

/** For headings and filters. */
export const REASON_LABELS: Readonly<Record<Reason, string>> = {
  "word": "Finished a word",
  "dead-fragment": "Dead fragment",
  "timeout": "Timeout",
  "bad-write": "Bad write",
  "no-program": "No program",
  "crash": "Crash",
};

/** What the loser did, to follow its name. */
export const REASON_DEEDS: Readonly<Record<Reason, string>> = {
  "word": "finished a word",
  "dead-fragment": "made a fragment that starts no word",
  "timeout": "ran out of time",
  "bad-write": "wrote something that the protocol forbids",
  "no-program": "had no program to run",
  "crash": "stopped running before it moved",
};

/** `ADA wins: BEN finished a word.` `loser` is null where both forfeit. */
export function describeVerdict(
  names: readonly [string, string],
  loser: 0 | 1 | null,
  reason: Reason,
): string {
  if (loser === null) return "Both forfeit: neither had a program to run.";
  return `${names[1 - loser]} wins: ${names[loser]} ${REASON_DEEDS[reason]}.`;
}
