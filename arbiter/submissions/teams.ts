/** Giving every entrant a team of its own. @module */
import { basename, dirname } from "node:path";
import { normalName } from "../../ghost/protocol.ts";
import { isPath, plainTeam } from "./entrant.ts";
import type { Find, Owner } from "./types.ts";

/** A team of an earlier run. */
export interface KnownTeam extends Owner {
  readonly team: string;
  readonly source: string;
}

/** What a find could be called, best first. The lists of all finds are equally long. */
function choices(find: Find): string[] {
  const plain = plainTeam(find);
  if (!isPath(find.program)) return Array(6).fill(plain);
  const folder = dirname(find.program);
  const whose = find.student ?? basename(folder);
  const further = find.studentId
    ? `${whose}-${find.studentId}`
    : `${basename(dirname(folder))}/${whose}`;
  const file = basename(find.program);
  return [plain, whose, `${whose}/${plain}`, further, file, `${whose}/${file}`]
    .map((name) => normalName(name.normalize("NFC")) || plain);
}

function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...groups.get(keyOf(item)) ?? [], item]);
  return groups;
}

/**
 * The team of each find. One from a roster stands. Those that would clash are told apart by student
 * or folder, else by file name, else by a number. A bot that is `known` keeps its team, so that a
 * late entry of the same name does not rename it.
 */
export function nameTeams(finds: readonly Find[], known: readonly KnownTeam[] = []): string[] {
  const teams = new Map<Find, string>();
  const taken = new Set<string>();
  const give = (find: Find, team: string): void => {
    if (teams.has(find) || taken.has(team.toUpperCase())) return;
    teams.set(find, team);
    taken.add(team.toUpperCase());
  };
  const unnamed = (): Find[] => finds.filter((find) => !teams.has(find));
  for (const find of finds) if (find.team !== undefined) give(find, find.team);

  const identity = ({ studentId, source }: Find | KnownTeam): string =>
    studentId ? `id ${studentId}` : `at ${source}`;
  const before = groupsOf(known, identity);
  for (const [key, group] of groupsOf(unnamed(), identity)) {
    if (group.length === 1 && before.get(key)?.length === 1) {
      give(group[0], before.get(key)![0].team);
    }
  }

  for (let level = 0; level < 6; level++) {
    for (const [name, group] of groupsOf(unnamed(), (find) => choices(find)[level])) {
      if (group.length === 1) give(group[0], name);
    }
  }
  for (const find of unnamed()) {
    give(find, plainTeam(find));
    for (let copy = 2; !teams.has(find); copy++) give(find, `${plainTeam(find)}-${copy}`);
  }
  return finds.map((find) => teams.get(find)!);
}
