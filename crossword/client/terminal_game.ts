/** One stay on a server as a terminal shows it: the news as it comes, and the questions. @module */
import { isTerminal, painter, printable, type Style } from "../../support/terminal.ts";
import {
  type BoardView,
  type ClientMessage,
  type EntryView,
  LIMITS,
  type MessageOf,
  type ServerMessage,
  type Standing,
} from "../protocol/messages.ts";
import { findEntry, isOpen } from "../protocol/view.ts";
import { askGuess, narrate, WORDS } from "../protocol/wording.ts";
import { type Direction, DIRECTIONS } from "../puzzle/board.ts";
import type { Console } from "./console.ts";
import { type Display, makeBoardText, makeHeading, makeReminder, makeScoreLine } from "./screen.ts";

/** Turns the server's messages into text, and the player's answers into messages. */
export class TerminalGame {
  readonly #console: Console;
  readonly #send: (message: ClientMessage) => void;
  #you = 0;
  #standings: readonly Standing[] = [];
  #board?: BoardView;
  /** The guess that the next board is the outcome of. */
  #guess?: MessageOf<"guessed">;

  constructor(console: Console, send: (message: ClientMessage) => void) {
    this.#console = console;
    this.#send = send;
  }

  /** Shows a message, and asks what it calls for. */
  take(message: ServerMessage): void {
    if (["seated", "turn", "out-of-time", "end", "closed"].includes(message.type)) {
      this.#console.withdraw();
    }
    if (message.type === "seated") this.#you = message.player;
    else if (message.type === "scores") this.#standings = message.standings;
    else if (message.type === "guessed") this.#guess = message;
    this.#narrate(message);
    if (message.type === "ask-size") this.#askSize();
    else if (message.type === "board") this.#showBoard(message.board);
    else if (message.type === "turn") this.#startTurn(message);
    else if (message.type === "waiting" || message.type === "queued") {
      this.#console.busyNotice = "The game has not begun yet.";
    }
  }

  #narrate(message: ServerMessage): void {
    const lines = narrate(message, this.#you).map(printable);
    if (lines.length === 0) return;
    lines.push(painter("stdout")(lines.pop()!, ...stylesOf(message)));
    this.#console.tell(lines.join("\n"));
  }

  #showBoard(board: BoardView): void {
    const display = measureDisplay();
    const guess = this.#guess;
    const marked = guess?.correct ? findEntry(board, guess) : undefined;
    if (display && !this.#board) this.#console.tell(makeHeading(board, display.paint));
    this.#board = board;
    this.#guess = undefined;
    const text = makeBoardText(board, marked, display);
    this.#console.tell(text);
    if (!display) return;
    // A tall board pushes the verdict off the screen.
    if (guess && text.split("\n").length + 4 > display.rows) this.#narrate(guess);
    if (board.entries.some(isOpen)) {
      this.#console.tell(makeScoreLine(this.#standings, this.#you, display.paint));
    }
  }

  #startTurn({ player, seconds }: MessageOf<"turn">): void {
    this.#console.busyNotice = player === this.#you ? undefined : "Please wait for your turn.";
    if (player !== this.#you || !this.#board) return;
    if (seconds !== undefined) this.#hint(`You have ${Math.ceil(seconds)} s.`);
    this.#askGuess(this.#board.entries.filter(isOpen));
  }

  async #askSize(): Promise<void> {
    for (;;) {
      const players = wholeOf(await this.#console.ask(WORDS.askSize));
      if (players >= 1 && players <= LIMITS.players) return this.#send({ type: "size", players });
      this.#hint(`Give a number from 1 to ${LIMITS.players}.`);
    }
  }

  async #askGuess(open: readonly EntryView[]): Promise<void> {
    const direction = await this.#choose(WORDS.askDirection, (answer) => {
      const chosen = directionOf(answer);
      return open.some((entry) => entry.direction === chosen) ? chosen : undefined;
    });
    const entry = await this.#choose(
      WORDS.askNumber,
      (answer) => open.find((e) => e.direction === direction && e.number === wholeOf(answer)),
    );
    this.#hint(makeReminder(entry));
    const text = await this.#choose(
      askGuess(entry),
      (answer) => answer.length <= LIMITS.guessLength ? printable(answer) : undefined,
    );
    this.#send({ type: "guess", direction, number: entry.number, text });
  }

  async #choose<T>(question: string, read: (answer: string) => T | undefined): Promise<T> {
    for (;;) {
      const choice = read(await this.#console.ask(question));
      if (choice !== undefined) return choice;
      this.#console.tell(painter("stdout")(WORDS.invalid, "yellow"));
    }
  }

  /** Help for a person, which a pipe's transcript goes without. */
  #hint(text: string): void {
    if (this.#console.isInteractive) this.#console.tell(painter("stdout")(text, "dim"));
  }
}

function stylesOf(message: ServerMessage): Style[] {
  if (message.type === "guessed") return [message.correct ? "green" : "red", "bold"];
  if (["left", "out-of-time", "closed"].includes(message.type)) return ["yellow"];
  return message.type === "end" ? ["bold"] : [];
}

function measureDisplay(): Display | undefined {
  if (!isTerminal("stdout")) return undefined;
  const paint = painter("stdout");
  try {
    const { columns, rows } = Deno.consoleSize();
    return { columns: columns || 80, rows: rows || 24, paint };
  } catch {
    return { columns: 80, rows: 24, paint };
  }
}

function wholeOf(answer: string): number {
  return /^\d+$/.test(answer) ? Number(answer) : NaN;
}

function directionOf(answer: string): Direction | undefined {
  return DIRECTIONS.find((way) => [way, way[0]].includes(answer.toLowerCase()));
}
