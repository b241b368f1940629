import assert from "node:assert/strict";
import { join } from "node:path";
import { workOutResults } from "../../../arbiter/report/figures/results.ts";
import { pageOf } from "../../../arbiter/report/gradebook.ts";
import { packMove, unpackMove } from "../../../arbiter/report/page_data.ts";
import { makePercent } from "../../../arbiter/report/pages/parts.ts";
import { writeReport } from "../../../arbiter/report/write.ts";
import { WordIndex } from "../../../dictionaries/word_index.ts";
import { reviewMoves } from "../../../ghost/analysis.ts";
import { Solver } from "../../../ghost/solver.ts";
import { parseCsv } from "../../../support/csv.ts";
import { Random } from "../../../support/random.ts";
import { decodeText } from "../../../support/text.ts";
import { inScratch, writeFiles } from "../../helpers/files.ts";
import { gameOf, settingsOf } from "../tournament/fixtures.ts";
import { GAMES, ODD, WORDS, writeSmallClass } from "./small_class.ts";

function teamsOf(games, teams = [ODD, "ADA", "BEN", "GONE"]) {
  const results = workOutResults(settingsOf(teams), games, new Solver(WORDS.index, 4));
  return Object.fromEntries(results.teams.map((team) => [team.team, team]));
}

/** Writes the report, and gives `check` a reader of the folder's files. */
function withReport(check, games, changes) {
  return inScratch(async (folder) => {
    await writeReport(await writeSmallClass(folder, games, changes));
    await check((name) => decodeText(Deno.readFileSync(join(folder, name))), folder);
  });
}

Deno.test("accuracy is the share of won positions kept, and a crash in one keeps nothing", () => {
  const shares = Object.values(teamsOf(GAMES)).map((t) => [t.team, t.kept, t.chances, t.accuracy]);
  assert.deepEqual(shares, [
    ["ADA", 4, 4, 1], // L in GHOULS; H and S in GHOST; H in GHX.
    ["BEN", 1, 2, 0.5], // H kept and U threw, in GHOULS.
    [ODD, 1, 3, 1 / 3], // H kept; a crash at GHO; a bad write at G.
    ["GONE", 0, 0, undefined],
  ]);
});

Deno.test("the letters of an opening count for neither side's accuracy or clock", () => {
  const game = { ...gameOf("A", "B", "A"), opening: "GH", fragment: "GHOULS", times: [1, 2, 3, 9] };
  const { A, B } = teamsOf([game], ["A", "B"]);
  assert.deepEqual([A.kept, A.chances, B.kept, B.chances], [1, 1, 0, 1]);
  assert.deepEqual(B.times, { moves: 2, median: 5.5, slow: 9, longest: 9 });
});

Deno.test("losses, faults, think times and costly moves are each team's own", () => {
  const teams = teamsOf(GAMES);
  const lost = Object.entries(teams[ODD].lossesBy).filter(([, games]) => games > 0);
  assert.deepEqual(lost.flat(), ["dead-fragment", 1, "timeout", 1, "bad-write", 1, "crash", 1]);
  assert.deepEqual(Object.values(teams).map(({ faults }) => faults), [0, 0, 3, 6]);
  // 10 30 50 as first, 20 40 as second, 10 30 as first, 20 as second.
  assert.deepEqual(teams.ADA.times, { moves: 8, median: 25, slow: 50, longest: 50 });
  assert.deepEqual(teams.BEN.mistakes.map(({ move }) => move.fragment), ["GHOU"]);
  assert.equal(teams[ODD].strays, 1);
});

Deno.test("a dead fragment that could not be avoided is not blamed on the bot's word list", () => {
  const game = { ...gameOf("A", "B", "A"), reason: "dead-fragment", fragment: "CATS" };
  const solver = new Solver(WordIndex.fromWords(["cat"]), 4);
  const { teams } = workOutResults(settingsOf(["A", "B"]), [game], solver);
  assert.deepEqual([teams[1].lossesBy["dead-fragment"], teams[1].strays], [1, 0]);
});

Deno.test("a packed review unpacks to the same review", () => {
  const random = new Random("pack");
  const draw = (length) => Array.from({ length }, () => random.pick("ABC")).join("");
  for (let round = 0; round < 200; round++) {
    const words = Array.from({ length: 20 }, () => draw(1 + random.below(7)));
    const solver = new Solver(WordIndex.fromWords(words), 1 + random.below(5));
    for (const move of reviewMoves(solver, random.pick(words) + draw(1))) {
      assert.deepEqual(unpackMove(move.fragment, packMove(move)), move);
    }
  }
});

Deno.test("the gradebook keeps each student's id, and no cell is a formula", () =>
  withReport((read) => {
    const rows = parseCsv(read("gradebook.csv"), "gradebook.csv").map(({ cells }) => cells);
    const withoutRatings = rows.map((row) => row.toSpliced(9, 3).join("|"));
    assert.deepEqual(withoutRatings, [
      "student|student_id|team|rank|games|wins|losses|faults|score|accuracy|page",
      "Lovelace, Ada|00417|ADA|1|6|6|0|0|100|100|teams/ADA.html",
      "Bénédicte Roux|90210|BEN|2|6|4|2|0|66.7|50|teams/BEN.html",
      `'=cmd|' /C calc'!A0|'@7|${ODD}|3|6|2|4|3|33.3|33.3|${pageOf(ODD)}`,
      "||GONE|4|6|0|6|6|0||teams/GONE.html",
    ]);
    assert.deepEqual([rows[2][9], rows[4][9]], ["1500", ""]);
  }));

Deno.test("a team's page holds nothing of classmates, nor the ids that would name them", () =>
  withReport((read) => {
    const secrets = {
      ADA: ["ADA", "Lovelace", "00417"],
      BEN: ["BEN:", '"BEN"', "Roux", "90210"],
      [ODD]: ["=1+1", "=cmd", "secret-trace", "No move came"],
      GONE: ["GONE", "gone.jar"],
    };
    for (const team of Object.keys(secrets)) {
      const page = read(pageOf(team));
      const others = Object.entries(secrets).flatMap(([who, words]) => who === team ? [] : words);
      const forbidden = [...others, ...GAMES.map(({ id }) => id), "/home/teacher"];
      assert.deepEqual(forbidden.filter((word) => page.includes(word)), [], team);
    }
    assert.match(read(pageOf(ODD)), /secret-trace/);
    assert.match(read(pageOf(ODD)), /nOpponent \d:H\\" in BENCH mode/);
  }));

Deno.test("where both forfeit, neither page shows the other's path", () => {
  const detail = "No ada.jar, and no gone.jar.";
  const both = { ...gameOf("ADA", "GONE", null), reason: "no-program", fragment: "", detail };
  return withReport((read) => {
    assert.ok(read("report.html").includes(detail));
    assert.ok(!read(pageOf("ADA")).includes("gone.jar"));
  }, [both]);
});

Deno.test("a page's file name is safe on every system, and no two teams share one", () => {
  const teams = [
    "ADA",
    "ada",
    "../x",
    "CON",
    "A/B",
    "A\\B",
    "ZOË",
    "ZOE",
    "李",
    "王",
    "Z".repeat(300),
  ];
  const pages = teams.map(pageOf);
  for (const page of pages) assert.match(page, /^teams\/[\w~-]{1,60}\.html$/);
  assert.equal(new Set(pages.map((page) => page.toLowerCase())).size, teams.length);
  assert.ok(!pages.includes("teams/CON.html"));
});

Deno.test("the page of a team that left is removed, and the instructor's own files are not", () =>
  withReport(async (read, folder) => {
    writeFiles(folder, { "teams/notes.html": "mine" });
    const { entrants } = settingsOf(["ADA", "BEN"]);
    const { standings } = await writeReport(await writeSmallClass(folder, GAMES, { entrants }));
    const names = Array.from(Deno.readDirSync(join(folder, "teams")), ({ name }) => name).sort();
    assert.deepEqual(names, ["ADA.html", "BEN.html", "notes.html"]);
    assert.equal(standings.games, 2);
    assert.doesNotMatch(read("report.html"), /GONE/);
  }));

Deno.test("a tournament with no game yet gets a report that says so", () =>
  withReport((read) => {
    const shown = read("report.html").split('<script type="application/json"')[0];
    assert.match(shown, /unfinished: 0 of 12 games/);
    assert.doesNotMatch(shown, /NaN|Infinity|undefined/);
  }, []));

Deno.test("a changed word list is refused, as it would misjudge the moves", () =>
  inScratch(async (folder) => {
    writeFiles(await writeSmallClass(folder), { "words.txt": "ghost\n" });
    await assert.rejects(writeReport(folder), /words\.txt: these are not the words/);
  }));

Deno.test("only all and nothing are shown as 100% and 0%", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(makePercent), ["0%", "1%", "50%", "99%", "100%"]);
});
