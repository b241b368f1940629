/** Games between two bots, shown on the terminal as they go. @module */
import type { Dictionary } from "../dictionaries/load.ts";
import { hashText } from "../support/random.ts";
import { pad } from "../support/table.ts";
import {
  note,
  painter,
  printable,
  printableLines,
  say,
  sayJson,
  warn,
} from "../support/terminal.ts";
import { count, makeDuration } from "../support/wording.ts";
import type { Bot } from "./bots/bot.ts";
import { openArena } from "./game/arena.ts";
import type { GameEvent, GameResult, GameRules, Isolation } from "./game/types.ts";
import { botAt, findAt } from "./submissions/entrant.ts";
import { nameTeams } from "./submissions/teams.ts";

/** What `arbiter` plays with, whoever the opponent is. */
export interface Setting {
  readonly dictionary: Dictionary;
  readonly rules: GameRules;
  readonly isolation: Isolation;
  readonly seed: number;
  readonly opening: string;
  readonly signal: AbortSignal;
}

/** How a duel is played and shown. */
export interface DuelOptions extends Setting {
  readonly games: number;
  readonly showOutput?: boolean;
  readonly json?: boolean;
}

/** The two bots at these paths, under teams that differ. */
export function pairAt(programs: readonly [string, string]): [Bot, Bot] {
  const bots = programs.map((program, at) => botAt(program, [programs[1 - at]]));
  const teams = nameTeams(bots.map(({ program }) => findAt(program)));
  return [{ ...bots[0], team: teams[0] }, { ...bots[1], team: teams[1] }];
}

/** Plays the games, one after another. */
export async function playDuel(
  programs: readonly [string, string],
  options: DuelOptions,
): Promise<void> {
  const { games, json, opening, signal } = options;
  const bots = pairAt(programs);
  const arena = await openArena({ ...options, bots });
  const winners: (string | null)[] = [];
  try {
    arena.notices.forEach(warn);
    for (let game = 1; game <= games; game++) {
      const players = game % 2 === 1 ? bots : [bots[1], bots[0]] as const;
      const teams = players.map(({ team }) => printable(team));
      if (!json) showHeading(teams, game, options);
      const seed = hashText(`${options.seed} ${game}`);
      const onEvent = commentator(teams, options);
      const { result } = await arena.play({ players, opening, seed, signal, onEvent });
      if (json) sayJson(result);
      else showVerdict(result);
      winners.push(result.winner);
    }
  } finally {
    await arena.close();
  }
  if (json || games === 1) return;
  const scores = bots.map(({ team }) =>
    `${printable(team)} ${winners.filter((w) => w === team).length}`
  );
  say(`\nAfter ${count(games, "game")}: ${scores.join(", ")}.`);
}

function showHeading(
  teams: readonly string[],
  game: number,
  { games, opening }: DuelOptions,
): void {
  const number = games > 1 ? `Game ${game} of ${games}: ` : "";
  const from = opening === "" ? "" : `, from ${opening}`;
  const heading = `${number}${teams[0]} moves first against ${teams[1]}${from}.`;
  say(`${game > 1 ? "\n" : ""}${painter("stdout")(heading, "bold")}`);
}

/** The lines of a bot's output that one game shows. */
const MAX_OUTPUT_LINES = 1000;

function commentator(
  teams: readonly string[],
  { json, showOutput }: DuelOptions,
): (event: GameEvent) => void {
  const paint = painter("stdout");
  const width = Math.max(...teams.map((team) => team.length));
  const unfinished = ["", ""];
  const shown = [0, 0];
  return (event) => {
    if (event.kind === "move" && !json) {
      const { side, fragment, ms } = event;
      const made = fragment.slice(0, -1) + paint(fragment.slice(-1), "bold", "cyan");
      say(`  ${pad(teams[side], width)}  ${pad(made, 12)}  ${paint(makeDuration(ms), "dim")}`);
    } else if (event.kind === "output" && showOutput && shown[event.side] < MAX_OUTPUT_LINES) {
      const lines = (unfinished[event.side] + event.text).split(/\r?\n/);
      unfinished[event.side] = (lines.pop() ?? "").slice(0, 4096);
      for (const line of lines.slice(0, MAX_OUTPUT_LINES - shown[event.side])) {
        const isLast = ++shown[event.side] === MAX_OUTPUT_LINES;
        note(
          `  ${teams[event.side]}> ${
            isLast ? "[no more of its output is shown]" : printable(line)
          }`,
        );
      }
    }
  };
}

/** Prints who won, and why. */
export function showVerdict({ winner, reason, detail }: GameResult): void {
  const outcome = winner === null ? "Both forfeit" : `${printable(winner)} wins`;
  say(`${painter("stdout")(`${outcome} (${reason}).`, "bold", "green")} ${printableLines(detail)}`);
}
