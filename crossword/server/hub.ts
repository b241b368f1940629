/**
 * Joins connections of any kind to the lobby. All that guards the game from a bad connection is
 * here: the greeting, checks on each message, the limits, and the heartbeat.
 *
 * @module
 */
import type { ClientId, Effect, Timing } from "../game/effects.ts";
import { Lobby, type LobbyEvent } from "../game/lobby.ts";
import type { Link, Receiver } from "../protocol/link.ts";
import {
  type ClientMessage,
  LIMITS,
  makeMessage,
  parseClientMessage,
  PROTOCOL_VERSION,
  type ServerMessage,
} from "../protocol/messages.ts";
import { closed, type Closing, rejected } from "../protocol/wording.ts";
import type { Board } from "../puzzle/board.ts";

/** A connection is dead after this many pings in a row go unanswered. */
const PINGS_PER_TIMEOUT = 4;

/** What a hub needs. */
export interface HubOptions extends Omit<Timing, "momentMs"> {
  /** How long a connection may say nothing at all. */
  readonly timeoutMs: number;
  /** Finds the puzzle for a game, or nothing where no file is valid. It must not reject. */
  readonly prepare: (game: number, signal: AbortSignal) => Promise<Board | undefined>;
  readonly log: (line: string) => void;
}

interface Connection {
  readonly client: ClientId;
  readonly link: Link;
  readonly address: string;
  greeted: boolean;
  /** Counted in beats, not by the clock, so that a server that was suspended drops nobody. */
  silentBeats: number;
  second: number;
  messagesThisSecond: number;
}

/** Runs games for the connections that it is given, until it is stopped. */
export class Hub {
  readonly #options: HubOptions;
  readonly #lobby: Lobby;
  readonly #connections = new Map<ClientId, Connection>();
  readonly #events: LobbyEvent[] = [];
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #alarm?: ReturnType<typeof setTimeout>;
  #preparing?: AbortController;
  #lastClient = 0;

  constructor(options: HubOptions) {
    this.#options = options;
    const beatMs = options.timeoutMs / PINGS_PER_TIMEOUT;
    this.#lobby = new Lobby({ ...options, momentMs: beatMs });
    this.#heartbeat = setInterval(() => this.#beat(), beatMs);
  }

  /** The least silence after which a connection is dropped. */
  get timeoutMs(): number {
    return this.#options.timeoutMs;
  }

  /** Takes a new connection, and gives the receiver for what comes from it. */
  attach(link: Link, remoteHost: string): Receiver {
    const address = remoteHost.replace(/^::ffff:(?=\d+\.)/, "");
    const counters = { greeted: false, silentBeats: 0, second: 0, messagesThisSecond: 0 };
    const connection = { client: ++this.#lastClient, link, address, ...counters };
    this.#connections.set(connection.client, connection);
    this.#options.log(`Connection from ${address}`);
    if (this.#connections.size > LIMITS.connections) {
      // The lobby holds far fewer, so some have yet to speak. The oldest of those makes room.
      this.#expel([...this.#connections.values()].find(({ greeted }) => !greeted)!, "no-hello");
    }
    return {
      text: (text) => this.#receive(connection, text),
      overflow: () => this.#expel(connection, "too-long"),
      end: () => this.#drop(connection, true),
    };
  }

  /** Tells everyone that the server has stopped, and lets go of every timer. */
  stop(): void {
    clearInterval(this.#heartbeat);
    clearTimeout(this.#alarm);
    this.#preparing?.abort();
    const connections = [...this.#connections.values()];
    this.#connections.clear();
    for (const { link } of connections) {
      link.send(makeMessage(closed("stopped")));
      link.close();
    }
  }

  #receive(connection: Connection, text: string): void {
    if (!this.#connections.has(connection.client)) return;
    const second = Math.floor(performance.now() / 1000);
    if (second !== connection.second) Object.assign(connection, { second, messagesThisSecond: 0 });
    if (++connection.messagesThisSecond > LIMITS.messagesPerSecond) {
      return this.#expel(connection, "flood");
    }
    const parsed = parseClientMessage(text);
    connection.silentBeats = 0;
    if (!connection.greeted) {
      return this.#greet(connection, "message" in parsed ? parsed.message : undefined);
    }
    if ("fault" in parsed) return this.#send(connection, rejected("bad-message", parsed.fault));
    const { message } = parsed;
    if (message.type === "leave") this.#drop(connection, false);
    else if (message.type === "hello") this.#send(connection, rejected("unexpected"));
    else if (message.type !== "pong") {
      this.#dispatch({ type: "request", client: connection.client, request: message });
    }
  }

  #greet(connection: Connection, hello: ClientMessage | undefined): void {
    if (hello?.type !== "hello") return this.#expel(connection, "no-hello");
    if (hello.version !== PROTOCOL_VERSION) return this.#expel(connection, "version");
    connection.greeted = true;
    this.#send(connection, {
      type: "welcome",
      version: PROTOCOL_VERSION,
      timeoutSeconds: this.#options.timeoutMs / 1000,
      graceSeconds: this.#options.graceMs / 1000,
    });
    const { client, address } = connection;
    const guest = { client, address, token: hello.token ?? crypto.randomUUID() };
    this.#dispatch({ type: hello.token === undefined ? "arrive" : "return", guest });
  }

  #beat(): void {
    for (const connection of [...this.#connections.values()]) {
      if (++connection.silentBeats <= PINGS_PER_TIMEOUT) {
        if (connection.greeted) this.#send(connection, { type: "ping" });
      } else if (connection.greeted) this.#drop(connection, true);
      else this.#expel(connection, "no-hello");
    }
  }

  #send(connection: Connection, message: ServerMessage | string): void {
    if (connection.link.backlog() > LIMITS.backlogBytes) return this.#drop(connection, true);
    connection.link.send(typeof message === "string" ? message : makeMessage(message));
  }

  #expel(connection: Connection, reason: Closing): void {
    if (!this.#connections.has(connection.client)) return;
    const message = closed(reason);
    if (connection.greeted) this.#options.log(`Dropped ${connection.address}. ${message.text}`);
    connection.link.send(makeMessage(message));
    this.#drop(connection, false);
  }

  #drop({ client, link, greeted }: Connection, mayReturn: boolean): void {
    if (!this.#connections.delete(client)) return;
    link.close();
    if (greeted) this.#dispatch({ type: "depart", client, mayReturn });
  }

  /** An effect can cause an event, which waits until the effects before it are done. */
  #dispatch(event: LobbyEvent): void {
    if (this.#events.push(event) > 1) return;
    for (; this.#events.length > 0; this.#events.shift()) {
      for (const effect of this.#lobby.handle(this.#events[0], performance.now())) {
        this.#perform(effect);
      }
    }
    clearTimeout(this.#alarm);
    const wait = this.#lobby.deadline - performance.now();
    if (wait === Infinity) return;
    this.#alarm = setTimeout(() => this.#dispatch({ type: "tick" }), Math.max(1, Math.ceil(wait)));
  }

  #perform(effect: Effect): void {
    if (effect.type === "log") this.#options.log(effect.line);
    else if (effect.type === "send") {
      const text = makeMessage(effect.message);
      for (const client of effect.to) {
        const connection = this.#connections.get(client);
        if (connection) this.#send(connection, text);
      }
    } else if (effect.type === "close") {
      const connection = this.#connections.get(effect.client);
      this.#connections.delete(effect.client);
      connection?.link.close();
    } else {
      this.#preparing?.abort();
      if (effect.type === "prepare") this.#prepare(effect.game);
    }
  }

  async #prepare(game: number): Promise<void> {
    const { signal } = this.#preparing = new AbortController();
    const board = await this.#options.prepare(game, signal);
    if (!signal.aborted) this.#dispatch({ type: "prepared", board });
  }
}
