/**
 * Choosing an entry and answering it. Typing goes to a real text field and is mirrored in the
 * grid, so that on-screen keyboards, input methods and screen readers all work as they always do.
 *
 * @module
 */
import { count } from "../../../support/wording.ts";
import { byId, element } from "../../../support/web/dom.ts";
import { type BoardView, type EntryView, type Guess, LIMITS } from "../../protocol/messages.ts";
import { isOpen } from "../../protocol/view.ts";
import { nameOf } from "../../puzzle/board.ts";
import { Clues, describeClue } from "./clues.ts";
import { fitDraft } from "./draft.ts";
import { Grid, type GridHandlers } from "./grid.ts";

/** The grid, the clues and the answer bar, kept in step. */
export class Solver {
  readonly #grid: Grid;
  readonly #clues: Clues;
  readonly #field = byId<HTMLInputElement>("guess");
  /** What was typed for each entry, which may be done while others have the turn. */
  readonly #drafts = new Map<number, string>();
  #board: BoardView;
  #selected = -1;

  /** `submit` says whether the guess was sent. */
  constructor(board: BoardView, submit: (guess: Guess) => boolean) {
    this.#board = board;
    this.#grid = new Grid(board, {
      choose: (entries, how) => this.#chooseAmong(entries, how),
      write: () => this.write(),
    });
    this.#clues = new Clues(board, (index) => {
      this.#select(index);
      this.write();
    });
    this.#field.maxLength = LIMITS.guessLength;
    this.#field.oninput = () => {
      this.#drafts.set(this.#selected, this.#field.value);
      this.#showDraft();
      this.reveal();
    };
    this.#field.onkeydown = (event) => this.#press(event);
    byId("previous").onclick = () => this.#step(-1);
    byId("next").onclick = () => this.#step(1);
    for (const id of ["previous", "next", "send"]) {
      byId(id).onmousedown = (event) => event.preventDefault();
    }
    byId("answer").onsubmit = (event) => {
      event.preventDefault();
      const { direction, number, letters } = this.#entry!;
      const text = fitDraft(letters, this.#field.value).guess;
      if (text === "") return this.write();
      if (!submit({ direction, number, text })) return;
      this.#drafts.delete(this.#selected);
      this.#select(this.#selected);
    };
  }

  /** Shows a newer board. The selection moves on when its entry has been answered. */
  show(board: BoardView, fresh?: EntryView): void {
    this.#board = board;
    this.#grid.show(board, fresh);
    this.#clues.show(board);
    if (this.#entry && isOpen(this.#entry)) this.#select(this.#selected);
    else this.#step(1);
  }

  /** Puts the keyboard's focus in the text field. */
  write(): void {
    this.#field.focus({ preventScroll: true });
    this.reveal();
  }

  /** While the player is typing, scrolls their cell to between the answer bar and the keyboard. */
  reveal(): void {
    const cell = this.#grid.caretNode;
    if (!cell || document.activeElement !== this.#field) return;
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { top, bottom } = cell.getBoundingClientRect();
    const floor = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    const ceiling = byId("answer").getBoundingClientRect().bottom;
    if (top < ceiling || bottom > floor) scrollBy(0, (top + bottom - ceiling - floor) / 2);
  }

  get #entry(): EntryView | undefined {
    return this.#board.entries[this.#selected];
  }

  #chooseAmong(...[entries, { way, again }]: Parameters<GridHandlers["choose"]>): void {
    const open = entries.filter(isOpen);
    const current = this.#entry;
    const chosen =
      open.find((entry) =>
        again ? entry !== current : entry.direction === (way ?? current?.direction)
      ) ?? open[0];
    if (chosen) this.#select(this.#board.entries.indexOf(chosen));
  }

  /** Selects the next open entry, forwards or backwards and around the end. */
  #step(by: 1 | -1): void {
    const { entries } = this.#board;
    const order = entries.map((_, at) =>
      (this.#selected + by * (at + 1) + entries.length) % entries.length
    );
    this.#select(order.find((index) => isOpen(entries[index])) ?? -1);
    this.reveal();
  }

  #select(index: number): void {
    const isNew = index !== this.#selected;
    this.#selected = index;
    this.#clues.select(index);
    const draft = this.#drafts.get(index) ?? "";
    // Setting the value, even to itself, would break off a word that a keyboard is composing.
    if (this.#field.value !== draft) this.#field.value = draft;
    this.#showDraft();
    const entry = this.#entry;
    if (!entry) return;
    // A screen reader reads the clue whenever it is replaced.
    if (isNew) {
      byId("clue").replaceChildren(element("b", {}, nameOf(entry)), " ", ...describeClue(entry));
    }
    const known = entry.letters.map((letter) => letter ?? "blank").join(", ");
    byId("pattern").textContent = count(entry.letters.length, "cell") +
      (entry.letters.some(Boolean) ? `: ${known}` : "");
  }

  #showDraft(): void {
    const entry = this.#entry;
    this.#grid.select(entry, entry && fitDraft(entry.letters, this.#field.value));
  }

  #press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "ArrowUp") this.#step(-1);
    else if (event.key === "ArrowDown") this.#step(1);
    else if (event.key === "Escape") this.#grid.focus();
    else return;
    event.preventDefault();
  }
}
