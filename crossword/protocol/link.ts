/** A connection that carries messages, whether over TCP or a WebSocket. @module */

/** The sending side of a connection. Nothing here throws or waits. */
export interface Link {
  send(text: string): void;
  /** The bytes that were sent and that the system has not yet taken. */
  backlog(): number;
  /** Ends the connection, after a short time for what was sent to arrive. */
  close(): void;
}

/** The receiving side of a connection. */
export interface Receiver {
  text(text: string): void;
  /** A message went past the limit on length. Nothing more is delivered. */
  overflow(): void;
  /** The connection has ended, from either side. */
  end(): void;
}

/** The sending side of an open WebSocket. */
export function webSocketLink(socket: WebSocket): Link {
  return {
    send(text: string): void {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    backlog: () => socket.bufferedAmount,
    close: () => socket.close(),
  };
}
