/** Gathers what a page's script needs for a list of games. @module */
import { printableLines } from "../../../support/terminal.ts";
import { type Game, loserOf } from "../figures/play.ts";
import type { Results } from "../figures/results.ts";
import type { PackedGame, PageData } from "../page_data.ts";

/** How a page shows a game: what it calls it, and what it may tell. */
export interface View {
  numberOf(team: string): number;
  idOf(game: Game, at: number): string;
  detailOf(game: Game): string;
  /** Whether a team's think times are shown. */
  isTimed(team: string): boolean;
}

/** Packs games, with each detail and each move's review once. */
export function packGames(
  games: readonly Game[],
  { packedAt }: Results,
  view: View,
): Pick<PageData, "games" | "details" | "moves"> {
  const details = new Map<string, number>();
  const moves: Record<string, string> = {};
  const packed = games.map((game, at): PackedGame => {
    const { first, second, reason, round, opening, fragment } = game;
    for (let length = opening.length + 1; length <= fragment.length; length++) {
      const made = fragment.slice(0, length);
      moves[made] ??= packedAt(made);
    }
    const detail = view.detailOf(game);
    if (!details.has(detail)) details.set(detail, details.size);
    const times = game.times.map((ms, move) =>
      view.isTimed(move % 2 === 0 ? first : second) ? Math.round(ms * 10) / 10 : null
    );
    return [
      view.idOf(game, at),
      view.numberOf(first),
      view.numberOf(second),
      loserOf(game),
      reason,
      round,
      opening,
      fragment,
      details.get(detail)!,
      times,
    ];
  });
  return { games: packed, details: [...details.keys()].map(printableLines), moves };
}
