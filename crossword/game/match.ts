/**
 * One game and the connections that play it: who is told what, the turn's clock, and held seats.
 *
 * A player who drops is announced at once. A turn that was theirs waits a moment, so that a reload
 * costs nothing; after that the rest play on. Their seat and score are kept for longer, for whoever
 * shows the seat's token in time.
 *
 * @module
 */
import { printable } from "../../support/terminal.ts";
import type { Guess, ServerMessage, Standing } from "../protocol/messages.ts";
import { rejected } from "../protocol/wording.ts";
import type { Board } from "../puzzle/board.ts";
import type { ClientId, Guest, Outbox, Timing } from "./effects.ts";
import {
  boardViewOf,
  type Game,
  isOver,
  judge,
  passTurn,
  scoresOf,
  setPresent,
  startGame,
  winnersOf,
} from "./rules.ts";

/** Occupied while it has a client, held while it has a time, and otherwise given up. */
interface Seat {
  readonly token: string;
  client?: ClientId;
  heldUntil?: number;
}

/** A game from its beginning until its last held seat lapses. */
export class Match {
  #game: Game;
  #turnEnds = Infinity;
  /** Set while the player whose turn it is has gone. */
  #awaitedUntil = Infinity;
  readonly #seats: readonly Seat[];
  readonly #timing: Timing;
  readonly #out: Outbox;

  /** Begins the game. */
  constructor(board: Board, guests: readonly Guest[], timing: Timing, out: Outbox, now: number) {
    this.#game = startGame(board, guests.length);
    this.#seats = guests.map(({ token, client }) => ({ token, client }));
    this.#timing = timing;
    this.#out = out;
    out.log("Game can now begin.", "Sending game board.");
    out.send(this.clients, { type: "begin" });
    this.#sendPosition(this.clients);
    this.#startTurn(now);
  }

  /** The players who are connected. */
  get clients(): ClientId[] {
    return this.#seats.flatMap(({ client }) => client ?? []);
  }

  /** When {@link tick} next has something to do. */
  get deadline(): number {
    const turn = this.clients.length > 0 ? [this.#turnEnds, this.#awaitedUntil] : [];
    return Math.min(...turn, ...this.#seats.map((seat) => seat.heldUntil ?? Infinity));
  }

  get isOver(): boolean {
    return isOver(this.#game);
  }

  /** Whether anyone may still come back. */
  get isHeld(): boolean {
    return this.#seats.some(({ heldUntil }) => heldUntil !== undefined);
  }

  /** Takes a guess from one of {@link clients}. */
  guess(client: ClientId, guess: Guess, now: number): void {
    const player = this.#playerOf(client);
    const verdict = judge(this.#game, player, guess);
    if ("refused" in verdict) return this.#out.send(client, rejected(verdict.refused));
    this.#game = verdict.game;
    const { direction, number } = guess;
    const said = { player, direction, number, text: printable(guess.text).trim() };
    this.#out.announce(this.clients, { type: "guessed", ...said, correct: verdict.correct });
    this.#sendPosition(this.clients);
    if (this.isOver) this.#conclude(now);
    else this.#startTurn(now);
  }

  /** One of {@link clients} has gone: for good, or with a dropped connection. */
  depart(client: ClientId, mayReturn: boolean, now: number): void {
    const player = this.#playerOf(client);
    const seat = this.#seats[player - 1];
    const { graceMs, momentMs } = this.#timing;
    seat.client = undefined;
    if (mayReturn) seat.heldUntil = now + graceMs;
    if (this.#game.turn === player) {
      this.#awaitedUntil = now + (mayReturn ? Math.min(momentMs, graceMs) : 0);
    }
    this.#game = setPresent(this.#game, player, false);
    this.#out.announce(this.clients, { type: "left", player });
    this.#sendScores(this.clients);
    this.tick(now);
  }

  /** Gives a seat back, and says whether the token was for one. After the end, tells the result. */
  resume(client: ClientId, token: string, now: number): boolean {
    const player = this.#seats.findIndex((seat) => seat.token === token) + 1;
    const seat: Seat | undefined = this.#seats[player - 1];
    if (!seat || (seat.client === undefined && seat.heldUntil === undefined)) return false;
    const players = this.#seats.length;
    this.#out.send(client, { type: "seated", player, players, token, how: "returned" });
    if (this.isOver) {
      this.#sendPosition([client]);
      this.#sendResult([client]);
      return true;
    }
    const others = this.clients;
    // A client often knows that its connection is dead before the server does.
    if (seat.client !== undefined) this.#out.dismiss(seat.client, "replaced");
    else this.#out.announce(others, { type: "returned", player });
    const wasAway = seat.client === undefined;
    seat.client = client;
    seat.heldUntil = undefined;
    this.#game = setPresent(this.#game, player, true);
    this.#sendPosition([client]);
    if (wasAway) this.#sendScores(others);
    const wasAwaited = wasAway && this.#game.turn === player;
    if (wasAwaited) this.#awaitedUntil = Infinity;
    if (this.#awaitedUntil <= now) this.#passTurn(now);
    else if (others.length === 0) this.#startTurn(now);
    else this.#out.send(wasAwaited ? this.clients : client, this.#turnMessage(now));
    return true;
  }

  /** Lets time pass. The turn's clock stands still while nobody is connected. */
  tick(now: number): void {
    const lapsed = this.#seats.filter(({ heldUntil = Infinity }) => heldUntil <= now);
    for (const seat of lapsed) seat.heldUntil = undefined;
    if (lapsed.length > 0) this.#sendScores(this.clients);
    if (this.clients.length === 0 || Math.min(this.#turnEnds, this.#awaitedUntil) > now) return;
    if (this.#awaitedUntil > now) {
      this.#out.announce(this.clients, { type: "out-of-time", player: this.#game.turn });
    }
    this.#passTurn(now);
  }

  #passTurn(now: number): void {
    this.#game = passTurn(this.#game);
    this.#awaitedUntil = Infinity;
    this.#startTurn(now);
  }

  #playerOf(client: ClientId): number {
    return this.#seats.findIndex((seat) => seat.client === client) + 1;
  }

  #startTurn(now: number): void {
    this.#turnEnds = now + (this.#timing.turnMs ?? Infinity);
    this.#out.announce(this.clients, this.#turnMessage(now));
  }

  #turnMessage(now: number): ServerMessage {
    const turn = { type: "turn", player: this.#game.turn } as const;
    if (this.#turnEnds === Infinity) return turn;
    return { ...turn, seconds: Math.round(this.#turnEnds - now) / 1000 };
  }

  #standings(): Standing[] {
    return scoresOf(this.#game).map((score, at) => {
      if (this.#game.present[at]) return { score, status: "playing" };
      return { score, status: this.#seats[at].heldUntil === undefined ? "gone" : "away" };
    });
  }

  #sendScores(to: readonly ClientId[]): void {
    this.#out.send(to, { type: "scores", standings: this.#standings() });
  }

  #sendPosition(to: readonly ClientId[]): void {
    this.#sendScores(to);
    this.#out.send(to, { type: "board", board: boardViewOf(this.#game) });
  }

  #sendResult(to: readonly ClientId[]): void {
    const winners = winnersOf(this.#game);
    this.#out.send(to, { type: "end", standings: this.#standings(), winners });
    for (const client of to) this.#out.add({ type: "close", client });
  }

  #conclude(now: number): void {
    this.#out.log("The game has concluded.", "Sending scores.");
    this.#sendResult(this.clients);
    // A connection may be dead without our knowing, so the result is held for everyone.
    for (const seat of this.#seats.filter(({ client }) => client !== undefined)) {
      seat.client = undefined;
      seat.heldUntil = now + this.#timing.graceMs;
    }
  }
}
