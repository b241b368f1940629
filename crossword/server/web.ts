/** Letting browsers in: the page, and a WebSocket that carries the same messages as TCP. @module */
import * as page from "../../generated/crossword_page.ts";
import { servePage } from "../../support/web/server.ts";
import { type Receiver, webSocketLink } from "../protocol/link.ts";
import { LIMITS } from "../protocol/messages.ts";
import type { Hub } from "./hub.ts";

/**
 * Serves the page, and hands each of its connections to the hub. Gives the port.
 *
 * @throws {Failure} Where the port is taken, or the host is not this machine.
 */
export async function serveWeb(hub: Hub, host: string, port: number): Promise<number> {
  const route = (request: Request, remoteHost: string): Response | undefined => {
    if (new URL(request.url).pathname !== "/play") return undefined;
    const { socket, response } = Deno.upgradeWebSocket(request);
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
  return (await servePage({ host, port, page, route })).port;
}

function isTooLong(text: string): boolean {
  const limit = LIMITS.clientMessageBytes;
  return text.length > limit || new TextEncoder().encode(text).length > limit;
}
