/** `wordarena tournament`. @module */
import { join, resolve } from "node:path";
import { type Command, example } from "../../support/command_line.ts";
import { inputError } from "../../support/errors.ts";
import { interruptSignal } from "../../support/interrupt.ts";
import { note, painter, printable, say, sayJson, warn } from "../../support/terminal.ts";
import { count } from "../../support/wording.ts";
import { openArena } from "../game/arena.ts";
import { writeReport } from "../report/write.ts";
import { readRuleFlags } from "../rule_flags.ts";
import { findSubmissions, type Submissions } from "../submissions/find.ts";
import { stampEntrant } from "../submissions/fingerprint.ts";
import { announce } from "./announce.ts";
import { GameLog } from "./folder/games.ts";
import { UNPACKED_FOLDER } from "./folder/layout.ts";
import { lockFolder } from "./folder/lock.ts";
import { clearLeftovers, makeFolder, storePlan } from "./folder/prepare.ts";
import { holdsTournament, readSettings } from "./folder/settings.ts";
import { addFlags, makeSettingsFor, type Options, type Rulebook } from "./options.ts";
import { makePlan, type Plan } from "./plan.ts";
import { playMissing, type Run } from "./running/play.ts";
import { makeStandingsTable } from "./standings.ts";

/** The bots, and what they have to play. */
interface Field extends Pick<Run, "plan" | "isUnchanged"> {
  readonly submissions: Submissions;
}

/** Adds the arguments and the action. */
export function define(command: Command): void {
  command.argument(
    "<BOT|FOLDER|ROSTER.csv|ZIP...>",
    "programs, builtin:LEVEL, or a class's submissions",
  );
  addFlags(command).action(tournament);
  example(
    command,
    "wordarena tournament builtin:perfect builtin:strong builtin:casual --out results",
    "wordarena tournament submissions.zip --dry-run",
    "wordarena tournament roster.csv --openings 4 --out results",
  );
}

async function tournament(args: readonly string[], options: Options): Promise<void> {
  const { out } = options;
  if (options.dryRun) return await withField(args, options, await readRuleFlags(options), () => {});
  if (!out) throw inputError("give --out DIR, the folder for the results.");
  if (args.some((arg) => resolve(arg) === resolve(out)) && !holdsTournament(out)) {
    throw inputError(`--out must be a folder of its own, such as ${join(out, "results")}.`);
  }
  const rulebook = await readRuleFlags(options);
  const isNew = makeFolder(out);
  const lock = await lockFolder(
    out,
    () => note("Checking whether an earlier runner is still at work..."),
  );
  try {
    clearLeftovers(out);
    await withField(args, options, rulebook, async (field) => {
      await play(out, options, rulebook, field, lock.lost);
      await conclude(out, options, field);
    });
  } finally {
    lock.release();
    if (isNew && !holdsTournament(out)) await Deno.remove(out).catch(() => {});
  }
}

/** Finds the bots, compares them with the folder's, and says what it found. */
async function withField(
  args: readonly string[],
  options: Options,
  rulebook: Rulebook,
  use: (field: Field) => void | Promise<void>,
): Promise<void> {
  const { out, update = false, dryRun } = options;
  const earlier = out && holdsTournament(out)
    ? { out, update, settings: readSettings(out) }
    : undefined;
  // Inside the results, where the next run clears it after a kill.
  const unpackInside = (): string => {
    Deno.mkdirSync(join(out!, UNPACKED_FOLDER));
    return join(out!, UNPACKED_FOLDER);
  };
  const submissions = findSubmissions(args, {
    out,
    known: earlier?.settings.entrants,
    makeFolder: dryRun ? undefined : unpackInside,
  });
  try {
    const stamps = new Map(submissions.entrants.map((entrant) => [entrant, stampEntrant(entrant)]));
    const plan: Plan = makePlan(
      await makeSettingsFor(args, options, rulebook, submissions),
      earlier,
    );
    announce(submissions, plan, options);
    await use({
      submissions,
      plan,
      isUnchanged: (entrant) => stampEntrant(entrant) === stamps.get(entrant),
    });
  } finally {
    submissions.close();
  }
}

async function play(
  out: string,
  options: Options,
  { dictionary, rules }: Rulebook,
  field: Field,
  lost: AbortSignal,
): Promise<void> {
  const { plan, isUnchanged, submissions: { entrants, folders } } = field;
  if (plan.remaining === 0) {
    storePlan(out, plan, dictionary.toText());
    return new GameLog(out).close();
  }
  const stop = new AbortController();
  for (const signal of [interruptSignal(), lost]) {
    signal.addEventListener("abort", () => stop.abort(signal.reason));
  }
  const isolation = { sandbox: options.sandbox, memory: options.memory };
  const arena = await openArena({
    dictionary,
    rules,
    isolation,
    bots: entrants,
    hidden: [resolve(out), ...folders],
  });
  try {
    arena.notices.forEach((notice) => warn(notice));
    storePlan(out, plan, dictionary.toText());
    await playMissing({
      out,
      plan,
      arena,
      entrants,
      isUnchanged,
      capacity: options,
      signal: stop.signal,
    });
  } finally {
    await arena.close();
  }
}

async function conclude(
  out: string,
  { json }: Options,
  { plan, submissions }: Field,
): Promise<void> {
  const { path, standings, columns } = await writeReport(out);
  if (json) sayJson(standings);
  else {
    note("");
    say(makeStandingsTable(standings, painter("stdout"), columns));
    note("");
  }
  note(`The report is ${printable(path)}.`);
  const { index, count: shards } = plan.settings.shard;
  if (shards > 1) {
    note(
      `These ranks are shard ${index}/${shards}'s alone. Merge the shards with wordarena report.`,
    );
  }
  const skipped = submissions.skipped.filter(({ serious }) => serious).length;
  if (skipped > 0) {
    warn(
      `${count(skipped, "item")} that may be a student's work took no part: see "Skipped" above.`,
    );
  }
}
