/** The two lists of clues. @module */
import { byId, element } from "../../../support/web/dom.ts";
import type { BoardView, EntryView } from "../../protocol/messages.ts";
import { isOpen } from "../../protocol/view.ts";
import { DIRECTIONS } from "../../puzzle/board.ts";

/** A button for each of the board's entries, by the entry's index. */
export class Clues {
  readonly #buttons: HTMLButtonElement[];
  #selected?: HTMLButtonElement;

  constructor(board: BoardView, choose: (index: number) => void) {
    for (const direction of DIRECTIONS) byId(direction).replaceChildren();
    this.#buttons = board.entries.map((entry, index) => {
      const text = element("span", {}, ...describeClue(entry));
      const button = element("button", {}, element("b", {}, String(entry.number)), " ", text);
      button.onmousedown = (event) => event.preventDefault();
      button.onclick = () => choose(index);
      byId(entry.direction).append(element("li", {}, button));
      return button;
    });
  }

  /** Closes the clues that have been answered, and adds each one's answer and who gave it. */
  show(board: BoardView): void {
    board.entries.forEach((entry, index) => {
      const button = this.#buttons[index];
      if (isOpen(entry) || button.disabled) return;
      button.disabled = true;
      const answer = `${entry.letters.join("")} · Player ${entry.solvedBy}`;
      button.lastElementChild!.append(" ", element("small", {}, answer));
    });
  }

  /** Highlights a clue, and scrolls its list, but never the page, to show it. */
  select(index: number): void {
    const button: HTMLButtonElement | undefined = this.#buttons[index];
    if (button === this.#selected) return;
    this.#selected?.removeAttribute("aria-current");
    this.#selected = button;
    if (!button) return;
    button.setAttribute("aria-current", "true");
    const list = button.closest("ul")!;
    const lowest = button.offsetTop + button.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(button.offsetTop, Math.max(list.scrollTop, lowest));
  }
}

/** A clue, and its length in cells. */
export function describeClue({ clue, letters }: EntryView): (Node | string)[] {
  return [`${clue}\u00a0`, element("span", { class: "muted" }, `(${letters.length})`)];
}
