/** The gradebook's CSV, and the names of the pages that it points to. @module */
import { makeCsv } from "../../support/csv.ts";
import { hashText } from "../../support/random.ts";
import type { TeamResult } from "./figures/results.ts";

/** The folder of the teams' pages. */
export const TEAMS_FOLDER = "teams";

const HEADINGS = [
  ...["student", "student_id", "team", "rank", "games", "wins", "losses", "faults", "score"],
  ...["rating", "rating_low", "rating_high", "accuracy", "page"],
];

/**
 * Where a team's page is, from the tournament's folder. It depends on the team alone, so a late
 * entry renames no page, and no two teams share one where file names ignore case.
 */
export function pageOf(team: string): string {
  const isPlain = /^[A-Z0-9][A-Z0-9_-]{0,59}$/.test(team) &&
    !/^(CON|PRN|AUX|NUL|(COM|LPT)\d)$/.test(team);
  if (isPlain) return `${TEAMS_FOLDER}/${team}.html`;
  const words = team.normalize("NFKD").replace(/\p{M}/gu, "").match(/[A-Za-z0-9]+/g) ?? [];
  const mark = [team, `${team}.`].map((text) => hashText(text).toString(36).slice(-4)).join("");
  return `${TEAMS_FOLDER}/${words.join("-").slice(0, 40) || "team"}~${mark}.html`;
}

/** One row for each team, best first. What a team does not have is an empty cell. */
export function makeGradebook(teams: readonly TeamResult[]): string {
  const percent = (share?: number): number | "" =>
    share === undefined ? "" : Math.round(share * 1000) / 10;
  const rows = teams.map(({ entrant, rating, ...team }) => [
    entrant.student ?? "",
    entrant.studentId ?? "",
    team.team,
    team.rank,
    team.games.length,
    team.wins,
    team.losses,
    team.faults,
    percent(team.score),
    ...(rating ? [rating.value, rating.low, rating.high].map(Math.round) : ["", "", ""]),
    percent(team.accuracy),
    pageOf(team.team),
  ]);
  return makeCsv([HEADINGS, ...rows]);
}
