/** The games, filtered and a page at a time. @module */
import { findLosingMove } from "../../../ghost/analysis.ts";
import { REASONS } from "../../../ghost/rules.ts";
import { element } from "../../../support/web/dom.ts";
import { count, makeNumber } from "../../../support/wording.ts";
import { movesOf, type PageData, type ShownGame } from "../page_data.ts";
import { REASON_LABELS } from "../reasons.ts";
import { labelled, scroller, selectOf } from "./controls.ts";

const PAGE_LENGTH = 20;
const ANY = "";

/** The list of games, with its filters. */
export class GameList {
  readonly #team: HTMLSelectElement;
  readonly #rival: HTMLSelectElement;
  readonly #outcome = selectOf([[ANY, "Won or lost"], ["won", "Won"], ["lost", "Lost"]]);
  readonly #reason: HTMLSelectElement;
  readonly #rows = element("tbody");
  readonly #status = element("span", { class: "muted", role: "status" });
  readonly #earlier = element("button", { type: "button" }, "Previous");
  readonly #later = element("button", { type: "button" }, "Next");
  #found: readonly ShownGame[] = [];
  #start = 0;

  constructor(
    place: HTMLElement,
    private readonly data: PageData,
    private readonly games: readonly ShownGame[],
  ) {
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const teams = [...data.teams.entries()].sort((a, b) => compare(a[1], b[1]));
    const reasons = REASONS.filter((reason) => games.some((game) => game.reason === reason));
    this.#team = selectOf([[ANY, "Any team"], ...teams]);
    this.#rival = selectOf([[ANY, "Anyone"], ...teams.filter(([at]) => at !== data.own)]);
    this.#reason = selectOf([
      [ANY, "Any reason"],
      ...reasons.map((reason) => [reason, REASON_LABELS[reason]] as const),
    ]);
    const filters = element(
      "div",
      { class: "filters" },
      data.own === undefined ? labelled("Team", this.#team) : "",
      labelled("Against", this.#rival),
      labelled("Result", this.#outcome),
      labelled("Reason", this.#reason),
    );
    filters.addEventListener("change", () => this.#filter());
    this.#earlier.addEventListener("click", () => this.#show(this.#start - PAGE_LENGTH));
    this.#later.addEventListener("click", () => this.#show(this.#start + PAGE_LENGTH));
    const headings = ["First", "Second", "Letters", "Loser's reason", "Round"]
      .map((text, at) => element("th", { scope: "col", class: at > 3 && "minor number" }, text));
    const head = element("thead", {}, element("tr", {}, ...headings));
    const kind = games.some(({ round }) => round > 1) ? "games" : "games one-round";
    place.replaceChildren(
      filters,
      scroller("List of games", element("table", { class: kind }, head, this.#rows)),
      element("div", { class: "pager" }, this.#status, this.#earlier, this.#later),
    );
    this.choose(data.own);
  }

  /** Shows all the games of a team, or of a pair. */
  choose(team?: number, rival?: number): void {
    this.#team.value = `${team ?? ANY}`;
    this.#rival.value = `${rival ?? ANY}`;
    this.#outcome.value = this.#reason.value = ANY;
    this.#filter();
  }

  #filter(): void {
    const chosen = [this.#team.value, this.#rival.value].filter((value) => value !== ANY).map(
      Number,
    );
    this.#outcome.disabled = this.#team.value === ANY;
    if (this.#outcome.disabled) this.#outcome.value = ANY;
    const [outcome, reason] = [this.#outcome.value, this.#reason.value];
    this.#found = this.games.filter((game) => {
      const won = game.loser !== null && game.teams[game.loser] !== chosen[0];
      return chosen.every((team) => game.teams.includes(team)) &&
        (reason === ANY || reason === game.reason) &&
        (outcome === ANY || won === (outcome === "won"));
    });
    this.#show(0);
  }

  #show(start: number): void {
    const all = this.#found.length;
    const end = Math.min(all, start + PAGE_LENGTH);
    this.#start = start;
    this.#rows.replaceChildren(...this.#found.slice(start, end).map((game) => this.#rowOf(game)));
    this.#status.textContent = all <= PAGE_LENGTH
      ? count(all, "game")
      : `${makeNumber(start + 1)} to ${makeNumber(end)} of ${count(all, "game")}`;
    this.#earlier.hidden = this.#later.hidden = all <= PAGE_LENGTH;
    this.#earlier.disabled = start === 0;
    this.#later.disabled = end === all;
  }

  #rowOf(game: ShownGame): HTMLElement {
    const { opening, fragment, loser, reason } = game;
    const names = game.teams.map((team, side) => {
      const name = element("bdi", { title: this.data.teams[team] }, this.data.teams[team]);
      const won = loser === 1 - side;
      const pill = won ? element("span", { class: "pill kept" }, "won") : "";
      return element("td", { class: won && "winner" }, element("div", {}, name, pill));
    });
    const moves = movesOf(game, (made) => this.data.moves[made]);
    const losing = loser === null ? undefined : findLosingMove(moves, loser);
    const letters = [...fragment.slice(opening.length)]
      .map((letter, at) => at === losing ? element("mark", {}, letter) : letter);
    const link = element(
      "a",
      { href: `#game=${encodeURIComponent(game.id)}` },
      fragment
        ? element("code", {}, element("span", { class: "muted" }, opening), ...letters)
        : "No letters",
    );
    const row = element(
      "tr",
      {},
      ...names,
      element("td", {}, link),
      element("td", {}, element("i", { class: `swatch ${reason}` }), REASON_LABELS[reason]),
      element("td", { class: "minor number" }, `${game.round}`),
    );
    row.addEventListener("click", (event) => {
      if (!link.contains(event.target as Node)) link.click();
    });
    return row;
  }
}
