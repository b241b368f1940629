/** One stay on a server as the page shows it. @module */
import { byId } from "../../../support/web/dom.ts";
import { count } from "../../../support/wording.ts";
import {
  type BoardView,
  type Guess,
  LIMITS,
  type MessageOf,
  type Standing,
} from "../../protocol/messages.ts";
import { findEntry } from "../../protocol/view.ts";
import { narrate, narrateEnd, WORDS } from "../../protocol/wording.ts";
import { nameOf } from "../../puzzle/board.ts";
import { Session, type SessionEvent } from "../session.ts";
import { dialWebSocket, keepToken, recallToken } from "./connection.ts";
import * as panels from "./panels.ts";
import { Solver } from "./solver.ts";

/** Joins the game, and keeps the page in step with it. */
export class BrowserGame {
  readonly #session: Session;
  #solver?: Solver;
  #seat = { player: 0, players: 0 };
  #standings: readonly Standing[] = [];
  #turn?: number;
  #guess?: MessageOf<"guessed">;
  #stopClock?: () => void;

  constructor() {
    panels.showNotice("Connecting...");
    const report = (event: SessionEvent): void => this.#take(event);
    this.#session = new Session({ dial: dialWebSocket, token: recallToken(), report });
    byId("leave").onclick = () => {
      if (!confirm("Leave the game? You cannot come back to it.")) return;
      this.#session.leave();
      keepToken(undefined);
      this.#finish("You have left the game.", [], "Join again");
    };
  }

  /** Keeps the cell being typed in sight, after the window or its keyboard has changed. */
  reveal(): void {
    this.#solver?.reveal();
  }

  #take(event: SessionEvent): void {
    if (event.type === "gone" || event.type === "unreachable") {
      const title = event.type === "gone"
        ? "The connection to the server was lost."
        : "The server cannot be reached.";
      return this.#finish(title, ["Check that it is running, and that you are on its network."]);
    }
    if (event.type === "reconnecting") {
      this.#setTurn(undefined);
      panels.speak(WORDS.reconnecting);
      byId("turn").textContent = "Reconnecting...";
      return panels.showNotice(WORDS.reconnecting);
    }
    if (event.type === "end" || event.type === "closed") keepToken(undefined);
    const lines = event.type === "end"
      ? narrateEnd(event, (score) => count(score, "correct answer"))
      : narrate(event, this.#seat.player);
    if (lines.length > 0) panels.speak(lines.join(" "));
    switch (event.type) {
      case "queued":
        return panels.showNotice(lines[0]);
      case "ask-size":
        return this.#askSize();
      case "seated":
        this.#seat = event;
        keepToken(event.token);
        return panels.showNotice("Preparing the puzzle...");
      case "joined":
        return panels.showNotice("Preparing the puzzle...", lines);
      case "waiting":
        return panels.showNotice(lines[0], [
          `You are player ${this.#seat.player} of ${this.#seat.players}.`,
          `Others can join at ${location.origin}`,
        ]);
      case "scores":
        this.#standings = event.standings;
        return panels.showPlayers(event.standings, this.#seat.player, this.#turn);
      case "board":
        return this.#showBoard(event.board);
      case "turn":
        return this.#startTurn(event);
      case "guessed":
        return this.#showGuess(event);
      case "left":
      case "returned":
      case "out-of-time":
      case "rejected":
        if (!this.#solver) return;
        panels.addToHistory(lines[0]);
        return panels.showLatest(lines[0]);
      case "end":
        this.#standings = event.standings;
        return this.#finish(lines.at(-1)!, lines.slice(0, -1), "Play again");
      case "closed":
        return this.#finish(event.text);
    }
  }

  #askSize(): void {
    const actions = Array.from({ length: LIMITS.players }, (_, at) => ({
      label: String(at + 1),
      run: () => this.#session.send({ type: "size", players: at + 1 }),
    }));
    const hint = "Count yourself. The game begins when everyone is in.";
    panels.showNotice(WORDS.askSize, [hint], actions);
  }

  #showBoard(board: BoardView): void {
    byId("notice").hidden = true;
    byId("game").hidden = false;
    const isFirst = !this.#solver;
    this.#solver ??= new Solver(board, (guess) => this.#submit(guess));
    this.#solver.show(board, this.#guess?.correct ? findEntry(board, this.#guess) : undefined);
    if (!isFirst) return;
    panels.showHeading(board);
    // On a phone, the keyboard would cover the puzzle before it has been seen.
    if (matchMedia("(hover: hover)").matches) this.#solver.write();
  }

  #showGuess(guess: MessageOf<"guessed">): void {
    this.#guess = guess;
    const tone = guess.correct ? "right" : "wrong";
    const [said, verdict] = narrate(guess);
    panels.addToHistory(said, verdict, tone);
    const brief = `${guess.correct ? "✓" : "✗"} ${nameOf(guess)}: ${guess.text.toUpperCase()}`;
    const { player } = this.#seat;
    panels.showLatest(guess.player === player ? narrate(guess, player)[0] : brief, tone);
  }

  #startTurn({ player, seconds }: MessageOf<"turn">): void {
    this.#setTurn(player);
    if (player === this.#seat.player) panels.speak("Your turn.");
    if (seconds !== undefined) this.#stopClock = panels.startClock(seconds);
  }

  #setTurn(player: number | undefined): void {
    const isYours = player === this.#seat.player;
    this.#turn = player;
    this.#stopClock?.();
    panels.showPlayers(this.#standings, this.#seat.player, player);
    byId("turn").textContent = isYours ? "Your turn" : player ? `Player ${player}'s turn` : "";
    byId("answer").classList.toggle("yours", isYours);
    byId("send").setAttribute("aria-disabled", String(!isYours));
    document.title = isYours ? "Your turn · Crossword" : "Crossword";
  }

  #submit(guess: Guess): boolean {
    if (this.#turn === this.#seat.player) {
      this.#session.send({ type: "guess", ...guess });
      return true;
    }
    const notYet = "It is not your turn yet.";
    panels.showLatest(notYet);
    panels.speak(notYet);
    return false;
  }

  #finish(title: string, lines: string[] = [], label = "Try again"): void {
    this.#setTurn(undefined);
    for (const id of ["answer", "leave", "keys"]) byId(id).hidden = true;
    panels.showNotice(title, lines, [{ label, run: () => location.reload() }]);
    scrollTo(0, 0);
  }
}
