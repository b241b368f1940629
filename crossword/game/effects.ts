/** What the lobby and its match ask of the world, in place of doing it. @module */
import type { ServerMessage } from "../protocol/messages.ts";
import { closed, type Closing, narrate } from "../protocol/wording.ts";

/** Names a connection. */
export type ClientId = number;

/** A client that has said hello. */
export interface Guest {
  readonly client: ClientId;
  readonly address: string;
  /** The secret that takes their seat back. */
  readonly token: string;
}

/** Something for the server to do. */
export type Effect =
  | { readonly type: "send"; readonly to: readonly ClientId[]; readonly message: ServerMessage }
  | { readonly type: "close"; readonly client: ClientId }
  | { readonly type: "log"; readonly line: string }
  /** Find a puzzle for the server's `game`th game, in place of any that is being found. */
  | { readonly type: "prepare"; readonly game: number }
  | { readonly type: "cancel-preparing" };

/** The time limits, in milliseconds. */
export interface Timing {
  /** For one guess. Without it, a turn takes as long as it takes. */
  readonly turnMs?: number;
  /** How long a dropped player's seat is held. */
  readonly graceMs: number;
  /** How long their turn waits for them: enough for a page to reload. */
  readonly momentMs: number;
  /** How long the first client may keep others in line without saying how many will play. */
  readonly askMs: number;
}

/** Gathers the effects of one event, in order. */
export class Outbox {
  #effects: Effect[] = [];

  add(effect: Effect): void {
    this.#effects.push(effect);
  }

  send(to: ClientId | readonly ClientId[], message: ServerMessage): void {
    this.add({ type: "send", to: [to].flat(), message });
  }

  /** Sends a message, and logs it in the words that an onlooker would read. */
  announce(to: readonly ClientId[], message: ServerMessage): void {
    this.send(to, message);
    this.log(...narrate(message));
  }

  /** Tells a client why, and closes its connection. */
  dismiss(client: ClientId, reason: Closing): void {
    this.send(client, closed(reason));
    this.add({ type: "close", client });
  }

  log(...lines: string[]): void {
    for (const line of lines) this.add({ type: "log", line });
  }

  /** Hands over what has gathered. */
  take(): Effect[] {
    return this.#effects.splice(0);
  }
}
