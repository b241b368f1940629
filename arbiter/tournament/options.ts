/** The `tournament` command's flags, and the settings that follow from them. @module */
import { basename } from "node:path";
import type { Dictionary } from "../../dictionaries/load.ts";
import { drawOpenings } from "../../ghost/openings.ts";
import { type Command, InvalidArgumentError, wholeNumber } from "../../support/command_line.ts";
import { inputError } from "../../support/errors.ts";
import { count, makeNumber } from "../../support/wording.ts";
import type { GameRules, Isolation } from "../game/types.ts";
import { addIsolationFlags, addRuleFlags, type RuleOptions } from "../rule_flags.ts";
import { describeSkipped } from "../submissions/describe.ts";
import type { Submissions } from "../submissions/find.ts";
import { hashEntrants } from "../submissions/fingerprint.ts";
import { MOST, type Settings, type Shard, WHOLE } from "./folder/settings.ts";
import type { Capacity } from "./running/machine.ts";
import { countGames } from "./schedule.ts";

/** What the flags give the action. */
export interface Options extends RuleOptions, Isolation, Partial<Capacity> {
  readonly out?: string;
  readonly rounds: number;
  readonly openings?: number;
  readonly shard?: Shard;
  readonly dryRun?: boolean;
  readonly update?: boolean;
  readonly json?: boolean;
}

/** What the rule flags come to. */
export interface Rulebook {
  readonly dictionary: Dictionary;
  readonly rules: GameRules;
  readonly seed: number;
}

const MAX_GAMES = 2_000_000;

function shardValue(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count && count <= MOST.shards) return { index, count };
  throw new InvalidArgumentError(
    `Give I/N, such as 2/8, with I from 1 to N and N at most ${makeNumber(MOST.shards)}.`,
  );
}

/** Adds every flag. */
export function addFlags(command: Command): Command {
  command
    .option("--out <DIR>", "the folder for results; run again with the same one to resume")
    .option(
      "--rounds <n>",
      "how often each pair plays from each side",
      wholeNumber(1, MOST.rounds),
      1,
    )
    .option(
      "--openings <n>",
      "give every pair the same n seeded openings",
      wholeNumber(0, MOST.openings),
    )
    .option(
      "--concurrency <n>",
      "games that may use a core at once (default: to suit cores and memory)",
      wholeNumber(1, 1024),
    )
    .option(
      "--max-games <n>",
      "games at once, counting those whose bots are asleep",
      wholeNumber(1, 4096),
    )
    .option("--shard <i/n>", "play only part i of n, for `wordarena report` to merge", shardValue)
    .option("--update", "take in late, changed or removed bots, and replay only their games")
    .option("--dry-run", "say what was found and how many games it makes, and stop")
    .option("--json", "print the standings as JSON");
  return addIsolationFlags(addRuleFlags(command));
}

function requireField({ entrants, skipped }: Submissions, args: readonly string[]): void {
  if (entrants.length > MOST.teams) {
    throw inputError(
      `found ${count(entrants.length, "bot")}, over the limit of ${makeNumber(MOST.teams)}.`,
    );
  }
  if (entrants.length >= 2) return;
  const found = entrants.length === 0 ? "no bots" : `only one bot, ${entrants[0].team},`;
  const remedy = entrants.length === 0
    ? "A bot is a .jar, .py, .js, .ts or .sh file, or an executable."
    : "Add another, such as builtin:casual.";
  const message = `found ${found} in ${args.join(", ")}, and a tournament needs two. ${remedy}`;
  throw inputError([message, ...describeSkipped(skipped)].join("\n"));
}

/**
 * The settings for these bots under these flags.
 *
 * @throws {Failure} Where the bots or the openings are too few, or the games too many.
 */
export async function makeSettingsFor(
  args: readonly string[],
  options: Options,
  { dictionary, rules, seed }: Rulebook,
  submissions: Submissions,
): Promise<Settings> {
  requireField(submissions, args);
  const { entrants } = submissions;
  const { rounds, memory, shard = WHOLE, openings: wanted = 0 } = options;
  const openings = wanted > 0 ? drawOpenings(dictionary.index, rules.minLength, wanted, seed) : [];
  if (openings.length < wanted) {
    throw inputError(
      `the word list has only ${
        count(openings.length, "opening")
      } at this minimum. Lower --openings.`,
    );
  }
  const games = countGames({ entrants, rounds, openings });
  if (games > MAX_GAMES) {
    throw inputError(
      `that makes ${count(games, "game")}, over the limit of ${
        makeNumber(MAX_GAMES)
      }. Lower --rounds or --openings.`,
    );
  }
  const hashes = hashEntrants(entrants);
  return {
    rules,
    dictionary: {
      name: basename(dictionary.name),
      words: dictionary.size,
      hash: await dictionary.hash(),
    },
    memory,
    seed,
    rounds,
    openings,
    shard,
    entrants: entrants.map(({ team, name, source, pace, student, studentId }, at) => (
      { team, name, source, hash: hashes[at], pace, student, studentId }
    )),
  };
}
