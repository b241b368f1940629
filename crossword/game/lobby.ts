/**
 * The server's whole life as a state machine, with no socket, file or clock in it. Give
 * {@link Lobby.handle} each event with the time, carry out the effects that it returns, and send
 * a `tick` at {@link Lobby.deadline}.
 *
 * Clients stand in line until the first says how many will play; they then fill a table; a full
 * table with a puzzle becomes a {@link Match}. A match or table that everyone has left does not
 * keep the server: it is set aside, and can be taken up again until someone opens a new table.
 *
 * @module
 */
import { type ClientMessage, LIMITS, type MessageOf } from "../protocol/messages.ts";
import { rejected } from "../protocol/wording.ts";
import type { Board } from "../puzzle/board.ts";
import { type ClientId, type Effect, type Guest, Outbox, type Timing } from "./effects.ts";
import { Match } from "./match.ts";

/** What a client can ask of the lobby. */
export type Request = Extract<ClientMessage, { type: "size" | "guess" }>;

/** Something that happened. No event follows for a client that the lobby has closed. */
export type LobbyEvent =
  | { readonly type: "arrive"; readonly guest: Guest }
  /** The guest's token is one that they claim to have been given. */
  | { readonly type: "return"; readonly guest: Guest }
  | { readonly type: "request"; readonly client: ClientId; readonly request: Request }
  | { readonly type: "depart"; readonly client: ClientId; readonly mayReturn: boolean }
  /** The outcome of the last `prepare`: without a board, no file was valid. */
  | { readonly type: "prepared"; readonly board?: Board }
  | { readonly type: "tick" };

/** What the server logs whenever it is free. */
export const IDLE_LINE = "Waiting for players...";

/** Lets players in, one game at a time. */
export class Lobby {
  readonly #out = new Outbox();
  readonly #timing: Timing;
  /** In the order they came: a line until `#size` is known, then the table. */
  #guests: Guest[] = [];
  #size?: number;
  #askedUntil = Infinity;
  #board?: Board;
  #gamesBegun = 0;
  #match?: Match;
  /** A match with nobody connected, whether deserted or finished. */
  #asideMatch?: Match;
  /** A table whose only guest dropped. */
  #asideTable?: { readonly token: string; readonly size: number; readonly until: number };

  constructor(timing: Timing) {
    this.#timing = timing;
  }

  /** When a `tick` is next due. `Infinity` where none is. */
  get deadline(): number {
    const matches = [this.#match, this.#asideMatch].map((match) => match?.deadline ?? Infinity);
    return Math.min(this.#givesWayAt(), ...matches);
  }

  /** Takes one event at the time `now`, in milliseconds, and says what must be done. */
  handle(event: LobbyEvent, now: number): Effect[] {
    this.#match?.tick(now);
    this.#asideMatch?.tick(now);
    if (event.type === "arrive") this.#arrive(event.guest, now);
    else if (event.type === "return") this.#return(event.guest, now);
    else if (event.type === "request") this.#request(event.client, event.request, now);
    else if (event.type === "depart") this.#depart(event.client, event.mayReturn, now);
    else if (event.type === "prepared") this.#prepared(event.board);
    this.#advance(now);
    return this.#out.take();
  }

  get #clients(): ClientId[] {
    return this.#guests.map(({ client }) => client);
  }

  /** The first client keeps its place for as long as nobody stands behind it. */
  #givesWayAt(): number {
    return this.#size === undefined && this.#guests.length > 1 ? this.#askedUntil : Infinity;
  }

  #advance(now: number): void {
    if (this.#givesWayAt() <= now) {
      this.#out.dismiss(this.#guests.shift()!.client, "gave-way");
      this.#askFirst(now);
    }
    if (this.#board && this.#guests.length === this.#size) {
      this.#match = new Match(this.#board, this.#guests, this.#timing, this.#out, now);
      this.#gamesBegun++;
      this.#clear();
    }
    if (this.#match?.clients.length === 0) {
      this.#asideMatch = this.#match;
      this.#match = undefined;
      this.#out.log(IDLE_LINE);
    }
    if (!this.#asideMatch?.isHeld) this.#asideMatch = undefined;
  }

  #arrive(guest: Guest, now: number): void {
    if (this.#match || this.#guests.length >= (this.#size ?? LIMITS.clientsInLine)) {
      return this.#out.dismiss(guest.client, "full");
    }
    if (this.#size !== undefined) return this.#seat(guest, "joined");
    this.#guests.push(guest);
    if (this.#guests.length > 1) return this.#out.send(guest.client, { type: "queued" });
    this.#askFirst(now);
    this.#prepare();
  }

  #return(guest: Guest, now: number): void {
    const { client, token } = guest;
    if (this.#match?.resume(client, token, now)) return;
    if (this.#asideMatch?.resume(client, token, now)) {
      if (this.#asideMatch.isOver) return;
      this.#dismissAll("full");
      this.#match = this.#asideMatch;
      this.#asideMatch = undefined;
      return;
    }
    const at = this.#guests.findIndex((other) => other.token === token);
    if (at >= 0 && this.#size !== undefined) {
      this.#out.dismiss(this.#guests[at].client, "replaced");
      this.#guests[at] = guest;
      this.#tellSeat(guest, "returned");
      return this.#tellWaiting([client]);
    }
    const table = this.#asideTable;
    if (table?.token !== token || table.until <= now) return this.#out.dismiss(client, "expired");
    if (this.#guests.unshift(guest) === 1) this.#prepare();
    this.#openTable(table.size, "returned");
  }

  #request(client: ClientId, request: Request, now: number): void {
    if (request.type === "guess" && this.#match?.clients.includes(client)) {
      this.#match.guess(client, request, now);
    } else if (request.type === "size" && !this.#size && this.#clients[0] === client) {
      this.#openTable(request.players, "joined");
    } else this.#out.send(client, rejected("unexpected"));
  }

  #depart(client: ClientId, mayReturn: boolean, now: number): void {
    if (this.#match?.clients.includes(client)) return this.#match.depart(client, mayReturn, now);
    const at = this.#clients.indexOf(client);
    if (at < 0) return;
    const [{ token }] = this.#guests.splice(at, 1);
    const size = this.#size;
    if (size !== undefined) {
      this.#out.announce(this.#clients, { type: "left", player: at + 1 });
      // The rest move up, so that the order of play is still the order of joining.
      for (const guest of this.#guests.slice(at)) this.#tellSeat(guest, "moved");
    }
    if (this.#guests.length === 0) {
      if (size && mayReturn) this.#asideTable = { token, size, until: now + this.#timing.graceMs };
      this.#clear();
      this.#out.log(IDLE_LINE);
    } else if (size !== undefined) this.#tellWaiting(this.#clients);
    else if (at === 0) this.#askFirst(now);
  }

  #prepare(): void {
    this.#out.add({ type: "prepare", game: this.#gamesBegun + 1 });
  }

  #prepared(board: Board | undefined): void {
    if (this.#guests.length === 0) return;
    this.#board = board;
    if (board) return;
    this.#dismissAll("no-puzzles");
    this.#out.log(IDLE_LINE);
  }

  #askFirst(now: number): void {
    this.#askedUntil = now + this.#timing.askMs;
    this.#out.send(this.#guests[0].client, { type: "ask-size" });
  }

  #openTable(size: number, how: MessageOf<"seated">["how"]): void {
    this.#size = size;
    this.#asideTable = undefined;
    if (!this.#asideMatch?.isOver) this.#asideMatch = undefined;
    this.#out.log(`Number of players: ${size}`);
    for (const [at, guest] of this.#guests.splice(0).entries()) {
      if (at < size) this.#seat(guest, at === 0 ? how : "joined");
      else this.#out.dismiss(guest.client, "full");
    }
  }

  #seat(guest: Guest, how: MessageOf<"seated">["how"]): void {
    const player = this.#guests.length + 1;
    this.#out.send(this.#clients, { type: "joined", player, address: guest.address });
    this.#guests.push(guest);
    this.#tellSeat(guest, how);
    this.#tellWaiting(this.#clients);
  }

  #tellSeat(guest: Guest, how: MessageOf<"seated">["how"]): void {
    const seat = { player: this.#guests.indexOf(guest) + 1, players: this.#size! };
    this.#out.send(guest.client, { type: "seated", ...seat, token: guest.token, how });
  }

  #tellWaiting(to: readonly ClientId[]): void {
    const player = this.#guests.length + 1;
    if (player <= this.#size!) this.#out.announce(to, { type: "waiting", player });
  }

  #dismissAll(reason: "full" | "no-puzzles"): void {
    for (const client of this.#clients) this.#out.dismiss(client, reason);
    this.#clear();
  }

  #clear(): void {
    this.#guests = [];
    this.#size = this.#board = undefined;
    this.#out.add({ type: "cancel-preparing" });
  }
}
