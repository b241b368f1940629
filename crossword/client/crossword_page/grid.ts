/** The grid: drawing it, and moving about it by pointer and keys. @module */
import { byId, element } from "../../../support/web/dom.ts";
import type { BoardView, EntryView } from "../../protocol/messages.ts";
import { gridOf } from "../../protocol/view.ts";
import { type Direction, nameOf, type Position, positionsFrom } from "../../puzzle/board.ts";
import type { Draft } from "./draft.ts";

/** What the player did in the grid. */
export interface GridHandlers {
  /** Chose a cell. `entries` pass through it; `way` is the way they moved, if they did. */
  choose(entries: readonly EntryView[], how: { way?: Direction; again: boolean }): void;
  /** Means to type. */
  write(): void;
}

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A grid this full is a newspaper's, whose empty cells are drawn as blocks. */
const DENSE_SHARE = 0.68;

interface Cell extends Position {
  readonly node: HTMLElement;
  readonly letterNode: HTMLElement;
  letter: string | null;
  entries: EntryView[];
}

/** The grid's elements, which are made once and then changed in place, so focus stays put. */
export class Grid {
  readonly #handlers: GridHandlers;
  readonly #rows: (Cell | undefined)[][];
  readonly #cells: Cell[];
  #cursor?: Cell;
  #lit: Cell[] = [];

  constructor(board: BoardView, handlers: GridHandlers) {
    this.#handlers = handlers;
    this.#rows = gridOf(board).map((cells, row) =>
      cells.map((view, column) => view ? this.#makeCell({ row, column }, view.number) : undefined)
    );
    this.#cells = this.#rows.flat().flatMap((cell) => cell ?? []);
    for (const { row, column } of board.circles ?? []) {
      this.#rows[row]?.[column]?.node.classList.add("circled");
    }
    const root = byId("grid");
    root.style.setProperty("--columns", String(board.width));
    root.style.setProperty("--rows", String(board.height));
    root.classList.toggle("dense", this.#cells.length > board.width * board.height * DENSE_SHARE);
    const blank = (): HTMLElement => element("div", { role: "gridcell", class: "blank" });
    root.replaceChildren(
      ...this.#rows.map((cells) =>
        element("div", { role: "row" }, ...cells.map((cell) => cell?.node ?? blank()))
      ),
    );
  }

  /** Shows the released letters, and marks the entry that was just answered. */
  show(board: BoardView, fresh?: EntryView): void {
    for (const cell of this.#cells) cell.entries = [];
    for (const entry of board.entries) {
      this.#cellsOf(entry).forEach((cell, at) => {
        cell.letter = entry.letters[at];
        cell.entries.push(entry);
      });
    }
    const marked = new Set(fresh && this.#cellsOf(fresh));
    for (const cell of this.#cells) {
      const names = cell.entries.map(nameOf).join(", ");
      cell.node.setAttribute("aria-label", `${cell.letter ?? "Blank"}, ${names}`);
      if (fresh) cell.node.classList.toggle("fresh", marked.has(cell));
      draw(cell, cell.letter);
    }
  }

  /** Highlights an entry, with what has been typed for it; or nothing. */
  select(entry?: EntryView, draft?: Draft): void {
    for (const cell of this.#lit) {
      cell.node.removeAttribute("aria-selected");
      cell.node.classList.remove("caret");
      draw(cell, cell.letter);
    }
    this.#lit = entry ? this.#cellsOf(entry) : [];
    this.#lit.forEach((cell, at) => {
      cell.node.setAttribute("aria-selected", "true");
      cell.node.classList.toggle("caret", at === draft?.caret);
      draw(cell, draft?.cells[at] ?? cell.letter);
    });
    const isInUse = this.#cursor?.node === document.activeElement;
    if (!this.#cursor || !(isInUse || this.#lit.includes(this.#cursor))) {
      this.#moveCursor(this.#lit[0] ?? this.#cells[0]);
    }
  }

  /** The cell that the next letter goes to, or the selected entry's last. */
  get caretNode(): HTMLElement | undefined {
    return (this.#lit.find(({ node }) => node.matches(".caret")) ?? this.#lit.at(-1))?.node;
  }

  /** Takes the keyboard's focus. */
  focus(): void {
    this.#cursor?.node.focus();
  }

  #cellsOf(entry: EntryView): Cell[] {
    return positionsFrom(entry, entry.letters.length)
      .map(({ row, column }) => this.#rows[row][column]!);
  }

  #makeCell(position: Position, number?: number): Cell {
    const letterNode = element("span");
    const attributes = { role: "gridcell", class: "cell", tabindex: -1, "data-number": number };
    const node = element("div", attributes, letterNode);
    const cell: Cell = { ...position, node, letterNode, letter: null, entries: [] };
    // Taking focus from the text field, even for an instant, would close a phone's keyboard.
    node.onmousedown = (event) => event.preventDefault();
    node.onclick = () => {
      const again = cell === this.#cursor;
      const starting = cell.entries.find((entry) => this.#cellsOf(entry)[0] === cell);
      this.#moveCursor(cell);
      this.#handlers.choose(cell.entries, { way: again ? undefined : starting?.direction, again });
      this.#handlers.write();
    };
    node.onkeydown = (event) => this.#press(cell, event);
    return cell;
  }

  #press(cell: Cell, event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) {
      this.#moveCursor(this.#nextCell(cell, step));
      this.focus();
      this.#handlers.choose(this.#cursor!.entries, {
        way: step[0] === 0 ? "across" : "down",
        again: false,
      });
    } else if (event.key === " ") this.#handlers.choose(cell.entries, { again: true });
    else if (event.key === "Enter") this.#handlers.write();
    else {
      // The key itself then lands in the text field.
      if (/^(.|Backspace|Dead|Process)$/u.test(event.key)) this.#handlers.write();
      return;
    }
    event.preventDefault();
  }

  /** The next cell in a line, over any gap. */
  #nextCell(from: Cell, [down, right]: readonly [number, number]): Cell {
    for (let { row, column } = from;;) {
      row += down;
      column += right;
      if (!this.#rows[row] || column < 0 || column >= this.#rows[row].length) return from;
      const cell = this.#rows[row][column];
      if (cell) return cell;
    }
  }

  #moveCursor(cell: Cell): void {
    if (this.#cursor) this.#cursor.node.tabIndex = -1;
    this.#cursor = cell;
    cell.node.tabIndex = 0;
  }
}

function draw({ node, letterNode, letter }: Cell, shown: string | null): void {
  if (letterNode.textContent !== (shown ?? "")) letterNode.textContent = shown;
  node.classList.toggle("typed", shown !== letter);
  node.classList.toggle("rebus", [...shown ?? ""].length > 1);
}
