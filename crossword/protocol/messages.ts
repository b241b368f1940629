/**
 * What a server and its clients say to each other: one JSON object a line over TCP, or one a
 * message over a WebSocket. `docs/crossword-protocol.md` describes the conversation.
 *
 * Within a version, fields and server messages may be added, so readers skip what they do not know.
 *
 * @module
 */
import * as v from "valibot";
import { DIRECTIONS } from "../puzzle/board.ts";

/** The protocol's version. Each side states it in its first message. */
export const PROTOCOL_VERSION = 1;

/** How much either side puts up with. */
export const LIMITS = {
  players: 3,
  guessLength: 500,
  clientMessageBytes: 4096,
  serverMessageBytes: 16 * 1024 * 1024,
  messagesPerSecond: 500,
  /** Sent to a client and not yet taken by it. */
  backlogBytes: 8 * 1024 * 1024,
  clientsInLine: 32,
  connections: 200,
} as const;

const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const Player = whole(1, LIMITS.players);
const Seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(86_400));
const Token = v.pipe(v.string(), v.maxLength(100));
const Guess = {
  direction: v.picklist(DIRECTIONS),
  number: whole(0),
  text: v.pipe(v.string(), v.maxLength(LIMITS.guessLength)),
};
const Position = { row: whole(0, 100_000), column: whole(0, 100_000) };

const EntryView = v.object({
  ...Position,
  direction: Guess.direction,
  number: Guess.number,
  clue: v.string(),
  letters: v.array(v.nullable(v.string())),
  solvedBy: v.nullable(Player),
});

const BoardView = v.object({
  title: v.string(),
  author: v.optional(v.string()),
  copyright: v.optional(v.string()),
  notes: v.optional(v.string()),
  circles: v.optional(v.array(v.object(Position))),
  width: whole(1, 100_000),
  height: whole(1, 100_000),
  entries: v.array(EntryView),
});

const Standing = v.object({ score: whole(0), status: v.picklist(["playing", "away", "gone"]) });

const message = <const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) => v.object({ type: v.literal(type), ...fields });

const ClientMessage = v.variant("type", [
  message("hello", { version: whole(0), token: v.optional(Token) }),
  message("size", { players: Player }),
  message("guess", Guess),
  message("leave", {}),
  message("pong", {}),
]);

const ServerMessage = v.variant("type", [
  message("welcome", { version: whole(0), timeoutSeconds: Seconds, graceSeconds: Seconds }),
  message("ping", {}),
  message("queued", {}),
  message("ask-size", {}),
  message("seated", {
    player: Player,
    players: Player,
    token: Token,
    how: v.picklist(["joined", "moved", "returned"]),
  }),
  message("waiting", { player: Player }),
  message("joined", { player: Player, address: v.string() }),
  message("begin", {}),
  message("board", { board: BoardView }),
  message("scores", { standings: v.array(Standing) }),
  message("turn", { player: Player, seconds: v.optional(Seconds) }),
  message("guessed", { player: Player, ...Guess, correct: v.boolean() }),
  message("out-of-time", { player: Player }),
  message("left", { player: Player }),
  message("returned", { player: Player }),
  message("end", { standings: v.array(Standing), winners: v.array(Player) }),
  message("rejected", { reason: v.string(), text: v.string() }),
  message("closed", { reason: v.string(), text: v.string() }),
]);

/** From a client. */
export type ClientMessage = v.InferOutput<typeof ClientMessage>;

/** From the server. */
export type ServerMessage = v.InferOutput<typeof ServerMessage>;

/** The server's message of one type. */
export type MessageOf<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;

/** An attempt at an entry. */
export type Guess = Omit<Extract<ClientMessage, { type: "guess" }>, "type">;

/** An entry as players may know it: a covered cell's letter is `null`. */
export type EntryView = v.InferOutput<typeof EntryView>;

/** A board as players may know it. */
export type BoardView = v.InferOutput<typeof BoardView>;

/** A player's score, and whether they are playing, may come back, or have gone for good. */
export type Standing = v.InferOutput<typeof Standing>;

/** A message, or what is wrong with the text that should have been one. */
export type Parsed<Message> = { readonly message: Message } | { readonly fault: string };

/** A message as it travels, without the line end. */
export function makeMessage(message: ClientMessage | ServerMessage): string {
  return JSON.stringify(message);
}

/** Checks what a client sent. */
export function parseClientMessage(text: string): Parsed<ClientMessage> {
  return check(ClientMessage, parseJson(text));
}

/** Checks what the server sent. A type from a later release gives nothing. */
export function parseServerMessage(text: string): Parsed<ServerMessage> | undefined {
  const value = parseJson(text);
  const isNew = v.is(v.object({ type: v.string() }), value) &&
    !ServerMessage.options.some(({ entries }) => entries.type.literal === value.type);
  return isNew ? undefined : check(ServerMessage, value);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function check<Message>(schema: v.GenericSchema<Message>, value: unknown): Parsed<Message> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return { message: result.output };
  const field = v.getDotPath(result.issues[0]);
  return { fault: field ? `its "${field}" is missing or not valid` : "it is not a JSON object" };
}
