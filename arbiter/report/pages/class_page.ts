/** `report.html`: the whole class, for the instructor. @module */
import { isFault } from "../../../ghost/rules.ts";
import { printable } from "../../../support/terminal.ts";
import { count, makeList, makeNumber } from "../../../support/wording.ts";
import { countGames } from "../../tournament/schedule.ts";
import type { Results } from "../figures/results.ts";
import type { CrossTable } from "../page_data.ts";
import { lossesSection, standingsSection, timesSection } from "./class_tables.ts";
import { html, type Markup } from "./markup.ts";
import { packGames } from "./pack.ts";
import {
  headlines,
  makePercent,
  NONE,
  notice,
  type PageContent,
  rulesLine,
  scripted,
  section,
} from "./parts.ts";

/** The most games that one page can replay. Beyond it, a browser would be slow to open the file. */
export const MOST_REPLAYS = 100_000;

const CROSS_GUIDE = "Each cell is the row's wins and losses against the column. Columns are in " +
  "the same order as rows, and are headed by rank. Click a cell for those games.";

/** The class's report. `name` tells this tournament from others. */
export function classPage(results: Results, name: string): PageContent {
  const { teams, games } = results;
  const numbers = new Map(teams.map(({ team }, at) => [team, at]));
  const numberOf = (team: string): number => numbers.get(team)!;
  const gamesGuide = games.length > MOST_REPLAYS
    ? `The first ${makeNumber(MOST_REPLAYS)} games are here. Each team's page has all of its own.`
    : "Open a game to replay it. The move that lost it is marked in red.";
  const body = html`
    <header>
      <p class="eyebrow"><bdi>${printable(name)}</bdi></p>
      <h1>Ghost tournament</h1>
      ${rulesLine(results.settings)}
    </header>
    <nav aria-label="Sections">
      <a href="#standings">Standings</a>
      <a href="#cross">Cross-table</a>
      <a href="#losses">Losses</a>
      <a href="#times">Times</a>
      <a href="#games">Games</a>
    </nav>
    <main>
      ${[
        unfinishedNotice(results),
        classHeadlines(results),
        standingsSection(results),
        section("cross", "Cross-table", CROSS_GUIDE, scripted("cross-table")),
        lossesSection(results),
        timesSection(results),
        section("games", "Games", gamesGuide, scripted("game-list")),
      ]}
    </main>
  `;
  const data = {
    teams: teams.map(({ team }) => printable(team)),
    cross: crossTable(results, numberOf),
    ...packGames(games.slice(0, MOST_REPLAYS), results, {
      numberOf,
      idOf: ({ id }) => id,
      detailOf: ({ detail }) => detail,
      isTimed: () => true,
    }),
  };
  return { title: `Ghost tournament: ${printable(name)}`, body, data };
}

/** Says that ranks are not final, where games are missing. */
export function unfinishedNotice({ settings, games }: Results): Markup | false {
  const { index, count: shards } = settings.shard;
  const all = countGames(settings);
  const state = shards > 1 ? `This is shard ${index} of ${shards}` : "The tournament is unfinished";
  return games.length < all &&
    notice(`${state}: ${makeNumber(games.length)} of ${count(all, "game")}. Ranks are not final.`);
}

function classHeadlines({ teams, games, ratings }: Results): Markup {
  const leaders = teams.filter(({ rank, wins }) => rank === 1 && wins > 0);
  const firstWins =
    games.filter(({ first, winner, reason }) => winner === first && reason !== "no-program").length;
  const faulty = teams.filter(({ faults }) => faults > 0).length;
  const names = makeList(leaders.map(({ team }) => printable(team)), "and", 3);
  return headlines(
    [
      leaders.length > 1 ? "Joint first" : "First place",
      html`<bdi>${names || NONE}</bdi>`,
      leaders.length > 0
        ? `${count(leaders[0].wins, "win")}${leaders.length > 1 ? " each" : ""}`
        : "No wins yet",
    ],
    ["Games", makeNumber(games.length), `among ${count(teams.length, "team")}`],
    [
      "First mover won",
      makePercent(ratings.played > 0 ? firstWins / ratings.played : undefined),
      `of ${count(ratings.played, "game")} played`,
    ],
    [
      "Decided by a fault",
      makeNumber(games.filter(({ reason }) => isFault(reason)).length),
      faulty > 0 ? `lost by ${count(faulty, "team")}` : "Every program ran soundly",
    ],
  );
}

function crossTable({ teams, games }: Results, numberOf: (team: string) => number): CrossTable {
  const wins = teams.map(() => teams.map(() => 0));
  const forfeits: Record<string, number> = {};
  for (const game of games) {
    const [first, second] = [numberOf(game.first), numberOf(game.second)];
    if (game.winner === game.first) wins[first][second]++;
    else if (game.winner === game.second) wins[second][first]++;
    else {
      for (const pair of [`${first},${second}`, `${second},${first}`]) {
        forfeits[pair] = (forfeits[pair] ?? 0) + 1;
      }
    }
  }
  return { ranks: teams.map(({ rank }) => rank), wins, forfeits };
}
