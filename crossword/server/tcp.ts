/** Letting terminal clients in. @module */
import { listenError } from "../../support/network.ts";
import { LIMITS } from "../protocol/messages.ts";
import { TcpLink } from "../protocol/tcp_link.ts";
import type { Hub } from "./hub.ts";

/**
 * Listens, and hands each connection to the hub. Gives the port.
 *
 * @throws {Failure} Where the port is taken, or the host is not this machine.
 */
export function serveTcp(hub: Hub, host: string, port: number): number {
  let listener: Deno.TcpListener;
  try {
    listener = Deno.listen({ hostname: host, port });
  } catch (error) {
    throw listenError(error, host, port);
  }
  acceptForever(listener, hub);
  return listener.addr.port;
}

async function acceptForever(listener: Deno.TcpListener, hub: Hub): Promise<never> {
  const links = new Set<TcpLink>();
  for (;;) {
    // Accepting fails when a peer resets early, or file descriptors run out. Both pass.
    const connection = await listener.accept().catch(() => undefined);
    if (!connection) {
      await new Promise((resolve) => setTimeout(resolve, 10));
      continue;
    }
    const link = new TcpLink(connection);
    links.add(link);
    link.read(hub.attach(link, connection.remoteAddr.hostname), LIMITS.clientMessageBytes)
      .then(() => links.delete(link));
    // The hub bounds the open connections. This bounds those that it has closed, and that linger.
    if (links.size <= LIMITS.connections) continue;
    for (const other of links) if (other.isClosing && other !== link) other.destroy();
  }
}
