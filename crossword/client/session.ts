/**
 * A player's side of the protocol, for the terminal and the page alike: the greeting, the
 * heartbeat, and getting back to the seat after a dropped connection.
 *
 * @module
 */
import type { Link, Receiver } from "../protocol/link.ts";
import {
  type ClientMessage,
  makeMessage,
  parseServerMessage,
  PROTOCOL_VERSION,
  type ServerMessage,
} from "../protocol/messages.ts";

/** What a session reports. `end`, `closed`, `gone` and `unreachable` are each its last event. */
export type SessionEvent =
  | ServerMessage
  /** The connection dropped, and is being made again. `welcome` follows where that works. */
  | { readonly type: "reconnecting" }
  /** It could not be made again. */
  | { readonly type: "gone" }
  /** The first connection failed, or the other side does not speak the protocol. */
  | { readonly type: "unreachable"; readonly cause: string };

/** Why a connection could not be made. */
export interface DialFailure {
  readonly cause: string;
  /** The machine answered that nothing listens there, so waiting is unlikely to help. */
  readonly refused: boolean;
}

/** What a session needs. */
export interface SessionOptions {
  /** Opens a connection. The receiver gets nothing until the promise has settled. */
  readonly dial: (receiver: Receiver) => Promise<Link | DialFailure>;
  readonly report: (event: SessionEvent) => void;
  /** The token of a seat that an earlier session held. */
  readonly token?: string;
}

const GREETING_MS = 15_000;
const RETRY_MS = [0, 250, 500, 1000, 2000];
const MOST_REFUSALS = 4;
const NOT_OUR_SERVER: SessionEvent = {
  type: "unreachable",
  cause: "what answers there is not a crossword server",
};

/** One player's stay on a server, over as many connections as it takes. */
export class Session {
  readonly #options: SessionOptions;
  #token?: string;
  #link?: Link;
  /** Counts connections, so that a late event from an old one is known. */
  #attempt = 0;
  #timer?: ReturnType<typeof setTimeout>;
  /** The server's terms, once it has stated them. */
  #terms?: { readonly timeoutSeconds: number; readonly graceSeconds: number };
  #outage?: { readonly until: number; tries: number; refusals: number };
  #hasPlayed = false;

  /** Starts to connect. */
  constructor(options: SessionOptions) {
    this.#options = options;
    this.#token = options.token;
    this.#connect();
  }

  /** Sends a message, unless the connection is down. The server repeats its question on return. */
  send(message: ClientMessage): void {
    this.#link?.send(makeMessage(message));
  }

  /** Gives up the seat for good. Nothing more is reported. */
  leave(): void {
    this.send({ type: "leave" });
    this.#hangUp();
  }

  async #connect(): Promise<void> {
    const attempt = this.#attempt;
    const isCurrent = (): boolean => attempt === this.#attempt;
    this.#expectWithin(GREETING_MS);
    const link = await this.#options.dial({
      text: (text) => isCurrent() && this.#receive(text),
      overflow: () => isCurrent() && this.#finish(NOT_OUR_SERVER),
      end: () => isCurrent() && this.#fail({ cause: "the connection was closed", refused: false }),
    });
    if ("cause" in link) {
      if (isCurrent()) this.#fail(link);
    } else if (isCurrent()) {
      this.#link = link;
      this.send({ type: "hello", version: PROTOCOL_VERSION, token: this.#token });
    } else link.close();
  }

  #receive(text: string): void {
    const parsed = parseServerMessage(text);
    if (!parsed) return;
    if ("fault" in parsed) return this.#finish(NOT_OUR_SERVER);
    const { message } = parsed;
    if (message.type === "welcome") [this.#terms, this.#outage] = [message, undefined];
    else if (message.type === "seated") this.#token = message.token;
    else if (message.type === "board") this.#hasPlayed = true;
    // Never less than the greeting's time: a short limit is for the server's patience, not ours.
    this.#expectWithin(Math.max(GREETING_MS, (this.#terms?.timeoutSeconds ?? 0) * 1000));
    if (message.type === "ping") this.send({ type: "pong" });
    else if (message.type === "closed" && message.reason === "expired" && !this.#hasPlayed) {
      // A seat in a game that had not begun is no loss: join like anyone else.
      this.#token = undefined;
      this.#hangUp();
      this.#connect();
    } else if (message.type === "closed" || message.type === "end") this.#finish(message);
    else this.#options.report(message);
  }

  #expectWithin(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail({ cause: "there is no answer", refused: false }), ms);
  }

  #fail({ cause, refused }: DialFailure): void {
    if (!this.#terms) return this.#finish({ type: "unreachable", cause });
    const isNew = !this.#outage;
    const until = Date.now() + this.#terms.graceSeconds * 1000;
    const outage = this.#outage ??= { until, tries: 0, refusals: 0 };
    outage.refusals = refused ? outage.refusals + 1 : 0;
    if (outage.refusals >= MOST_REFUSALS || Date.now() > outage.until) {
      return this.#finish({ type: "gone" });
    }
    this.#hangUp();
    const wait = RETRY_MS[Math.min(outage.tries++, RETRY_MS.length - 1)];
    this.#timer = setTimeout(() => this.#connect(), wait);
    if (isNew) this.#options.report({ type: "reconnecting" });
  }

  #finish(event: SessionEvent): void {
    this.#hangUp();
    this.#options.report(event);
  }

  #hangUp(): void {
    this.#attempt++;
    clearTimeout(this.#timer);
    this.#link?.close();
    this.#link = undefined;
  }
}
