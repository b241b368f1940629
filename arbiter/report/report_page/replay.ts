/** One game, letter by letter, with what best play makes of each move. @module */
import {
  describeLoss,
  describeMove,
  findLosingMove,
  MARK_LABELS,
  type MoveReview,
} from "../../../ghost/analysis.ts";
import { byId, element } from "../../../support/web/dom.ts";
import { makeDuration } from "../../../support/wording.ts";
import { movesOf, type PageData, type ShownGame } from "../page_data.ts";
import { describeVerdict } from "../reasons.ts";

const STEP_MS = 1100;

/** A move as the replay shows it. */
interface Step {
  readonly move: MoveReview;
  readonly mover: string;
  readonly sentence: string;
  readonly isLosing: boolean;
  readonly ms: number | null;
}

/** The dialog. It opens on the finished game. */
export class Replay {
  readonly #dialog = byId<HTMLDialogElement>("replay");
  #opening = "";
  #steps: readonly Step[] = [];
  #shown = 0;
  #timer?: ReturnType<typeof setInterval>;

  constructor(private readonly data: PageData) {
    byId("replay-back").addEventListener("click", () => this.#stopAt(this.#shown - 1));
    byId("replay-next").addEventListener("click", () => this.#stopAt(this.#shown + 1));
    byId("replay-play").addEventListener("click", () => this.#playOrPause());
    this.#dialog.addEventListener("close", () => this.#pause());
    this.#dialog.addEventListener("keydown", (event) => {
      const by = event.key === "ArrowLeft" ? -1 : event.key === "ArrowRight" ? 1 : 0;
      if (by !== 0 && !event.altKey && !event.metaKey) this.#stopAt(this.#shown + by);
    });
  }

  /** Shows a game, in place of any other. */
  open(game: ShownGame): void {
    const { teams, details, own } = this.data;
    const { loser, opening, reason } = game;
    const names = [teams[game.teams[0]], teams[game.teams[1]]] as const;
    const moves = movesOf(game, (made) => this.data.moves[made]);
    const losing = loser === null ? undefined : findLosingMove(moves, loser);
    this.#opening = opening;
    this.#steps = moves.map((move, at) => ({
      move,
      mover: names[at % 2],
      sentence: describeMove(move, names[at % 2], names[1 - at % 2]),
      isLosing: at === losing,
      ms: game.times[at] ?? null,
    }));
    byId("replay-title").replaceChildren(
      element("bdi", {}, names[0]),
      element("span", { class: "muted" }, " against "),
      element("bdi", {}, names[1]),
    );
    byId("replay-facts").textContent = [
      `${own === undefined ? "Game" : "Your game"} ${game.id}`,
      `Round ${game.round}`,
      opening ? `Opening ${opening}` : "No opening",
    ].join(" · ");
    byId("replay-verdict").textContent = describeVerdict(names, loser, reason);
    byId("replay-lesson").textContent = loser === null || moves.length === 0
      ? ""
      : describeLoss(moves, loser, names[loser]);
    byId("replay-detail").textContent = details[game.detail];
    byId("replay-moves").replaceChildren(...this.#steps.map(itemOf));
    this.#dialog.classList.toggle("moveless", moves.length === 0);
    this.#stopAt(moves.length);
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  close(): void {
    this.#dialog.close();
  }

  #playOrPause(): void {
    if (this.#timer !== undefined) return this.#pause();
    if (this.#shown === this.#steps.length) this.#show(0);
    byId("replay-play").textContent = "Pause";
    this.#timer = setInterval(() => {
      this.#show(this.#shown + 1);
      if (this.#shown === this.#steps.length) this.#pause();
    }, STEP_MS);
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    byId("replay-play").textContent = "Play";
  }

  #stopAt(moves: number): void {
    this.#pause();
    this.#show(moves);
  }

  #show(moves: number): void {
    const shown = this.#shown = Math.max(0, Math.min(this.#steps.length, moves));
    const step: Step | undefined = this.#steps[shown - 1];
    const board = byId("replay-board");
    board.replaceChildren(
      ...[...this.#opening].map((letter) => element("span", { class: "tile given" }, letter)),
      ...this.#steps.map((one, at) =>
        at < shown ? tileOf(one) : element("span", { class: "tile blank" })
      ),
    );
    board.setAttribute("aria-label", `Fragment: ${step?.move.fragment ?? this.#opening}`);
    byId("replay-step").textContent = step
      ? `Move ${shown} of ${this.#steps.length}, by ${step.mover}. ${step.sentence}`
      : "Before the first move.";
    byId("replay-back").setAttribute("aria-disabled", `${shown === 0}`);
    byId("replay-next").setAttribute("aria-disabled", `${shown === this.#steps.length}`);
  }
}

function tileOf({ move, isLosing }: Step): HTMLElement {
  const kind = `tile ${move.mark}${isLosing ? " losing" : ""}`;
  return element("span", { class: kind }, move.fragment.slice(-1));
}

function itemOf(step: Step): HTMLElement {
  const { move, mover, sentence, isLosing, ms } = step;
  const label = isLosing ? "the losing move" : MARK_LABELS[move.mark];
  const heading = element(
    "div",
    { class: "mover" },
    element("b", {}, element("bdi", {}, mover)),
    element("span", { class: `pill ${move.mark}${isLosing ? " losing" : ""}` }, label),
    element("small", {}, ms === null ? "" : makeDuration(ms)),
  );
  return element("li", {}, tileOf(step), heading, element("p", {}, sentence));
}
