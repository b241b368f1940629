/// <reference lib="dom" />
/** Reaching the server from the page, and keeping the seat's token across a reload. @module */
import { type Link, type Receiver, webSocketLink } from "../../protocol/link.ts";
import type { DialFailure } from "../session.ts";

const TOKEN_KEY = "wordarena.crossword.seat.1";

/** Opens a WebSocket to the server that sent the page. */
export function dialWebSocket(receiver: Receiver): Promise<Link | DialFailure> {
  const socket = new WebSocket(`ws://${location.host}/play`);
  return new Promise((resolve) => {
    // A page is never told why a connection failed, so it tries for the whole grace period.
    socket.onclose = () => resolve({ cause: "there is no answer", refused: false });
    socket.onopen = () => {
      socket.onmessage = ({ data }) => receiver.text(String(data));
      socket.onclose = () => receiver.end();
      resolve(webSocketLink(socket));
    };
  });
}

/** The token that this tab held before it was reloaded. Another tab is another player. */
export function recallToken(): string | undefined {
  try {
    return sessionStorage.getItem(TOKEN_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a token, or forgets it. */
export function keepToken(token: string | undefined): void {
  try {
    if (token) sessionStorage.setItem(TOKEN_KEY, token);
    else sessionStorage.removeItem(TOKEN_KEY);
  } catch { /* Storage is blocked: all works but coming back from a reload. */ }
}
