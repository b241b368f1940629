/** The parts of the page around the puzzle: notices, scores, the clock and the news. @module */
import { byId, element } from "../../../support/web/dom.ts";
import type { BoardView, Standing } from "../../protocol/messages.ts";

const MOST_LINES = 200;

/** Published titles can run to whole sentences of instructions. */
const LONG_TITLE = 60;

/** A button in a notice. */
export interface Action {
  readonly label: string;
  readonly run: () => void;
}

/** Shows a card with a heading, lines of text and buttons. */
export function showNotice(title: string, lines: string[] = [], actions: Action[] = []): void {
  byId("notice-title").textContent = title;
  byId("notice-text").replaceChildren(...lines.map((line) => element("p", {}, line)));
  byId("notice-actions").replaceChildren(...actions.map(({ label, run }) => {
    const button = element("button", { class: "primary" }, label);
    button.onclick = run;
    return button;
  }));
  byId("notice").hidden = false;
  if (actions.length > 0) byId("notice").focus();
}

/** Shows the puzzle's title, credits and notes. */
export function showHeading({ title, author, copyright, notes = "" }: BoardView): void {
  byId("title").textContent = title || "Crossword";
  byId("title").classList.toggle("long", title.length > LONG_TITLE);
  const credits = [author, copyright].filter(Boolean).join(" · ");
  Object.assign(byId("credits"), { textContent: credits, hidden: credits === "" });
  byId("notes-text").textContent = notes;
  byId("notes").hidden = notes === "";
}

/** Shows each player's score, and whose turn it is. */
export function showPlayers(standings: readonly Standing[], you: number, turn?: number): void {
  byId("players").replaceChildren(...standings.map(({ score, status }, at) => {
    const isHere = status === "playing";
    const remark = at + 1 === you ? " (you)" : isHere ? "" : ` (${status})`;
    const attributes = { "aria-current": at + 1 === turn && "true", class: !isHere && "absent" };
    return element("li", attributes, `Player ${at + 1}${remark} `, element("b", {}, String(score)));
  }));
}

/** Has a screen reader say something. */
export function speak(text: string): void {
  const log = byId("spoken");
  log.append(element("p", {}, text));
  if (log.childElementCount > MOST_LINES) log.firstElementChild!.remove();
}

/** Puts a short remark in the answer bar. */
export function showLatest(text: string, tone = ""): void {
  Object.assign(byId("latest"), { textContent: text, className: tone });
}

/** Adds a line at the top of the list of guesses. */
export function addToHistory(text: string, verdict = "", tone = ""): void {
  const list = byId("guesses");
  list.prepend(element("li", {}, `${text} `, element("span", { class: tone }, verdict)));
  if (list.childElementCount > MOST_LINES) list.lastElementChild!.remove();
}

/** Counts down in the answer bar, and gives the function that stops it. */
export function startClock(seconds: number): () => void {
  const ends = performance.now() + seconds * 1000;
  const show = (): void => {
    const left = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    Object.assign(byId("clock"), { textContent: text, className: left <= 10 ? "wrong" : "" });
  };
  const timer = setInterval(show, 250);
  show();
  return () => {
    clearInterval(timer);
    byId("clock").textContent = "";
  };
}
