/** Letting browsers in: the page, and a WebSocket that carries the same messages as TCP. @module */
import * as page from "../../generated/crossword_page.ts";
import { type PageServer, servePage } from "../../support/web/server.ts";
import { type Receiver, webSocketLink } from "../protocol/link.ts";
import { LIMITS } from "../protocol/messages.ts";
import type { Hub } from "./hub.ts";

/**
 * Serves the page, and hands each of its connections to the hub.
 *
 * @throws {Failure} Where the port is taken, or the host is not this machine.
 */
export function serveWeb(hub: Hub, host: string, port: number): Promise<PageServer> {
  const route = (request: Request, remoteHost: string): Response | undefined => {
    if (new URL(request.url).pathname !== "/play") return undefined;
    // Closing waits for an answer that a dead peer never gives. Only this timeout frees its socket,
    // and only while it is open, so it must come no later than the hub's own.
    const idleTimeout = hub.timeoutMs / 1000;
    const { socket, response } = Deno.upgradeWebSocket(request, { idleTimeout });
    let receiver: Receiver | undefined;
    socket.onopen = () => receiver = hub.attach(webSocketLink(socket), remoteHost);
    socket.onclose = socket.onerror = () => receiver?.end();
    socket.onmessage = ({ data }) => {
      const text = typeof data === "string" ? data : "";
      if (isTooLong(text)) receiver?.overflow();
      else receiver?.text(text);
    };
    return response;
  };
  return servePage({ host, port, page, route });
}

function isTooLong(text: string): boolean {
  const limit = LIMITS.clientMessageBytes;
  return text.length > limit || new TextEncoder().encode(text).length > limit;
}
