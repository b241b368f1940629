/**
 * SGhostApp.jar's shared file, written from the Java serialization grammar. It shares nothing with
 * the jar's classes, so the tests and the benchmark that use it also check their names and numbers.
 *
 * @module
 */

/** A game of Superghost, as the file holds it. */
export interface SerializedGame {
  readonly actions: readonly { team: string; letter: string; end: "Front" | "Back" }[];
  readonly receiver: string;
  readonly isTurn?: boolean;
  readonly isOver?: boolean;
}

const NULL = 0x70, CLASS = 0x72, OBJECT = 0x73, STRING = 0x74, BLOCK = 0x77, END = 0x78;
const ENUM = 0x7e;
const SERIALIZABLE = 0x02, WRITES_MORE = 0x01, IS_ENUM = 0x10;

/** The file's bytes. */
export function makeSerializedGame(game: SerializedGame): Uint8Array {
  const { actions, receiver, isTurn = true, isOver = false } = game;
  const data = type("sharedCode.SharedGameData", 2268785397428687506n, SERIALIZABLE, {
    ACTION_RECORD: "Ljava/util/List;",
    gameState: "LsharedCode/GameState;",
  });
  const list = type("java.util.ArrayList", 8683452581122892189n, SERIALIZABLE | WRITES_MORE, {
    size: "I",
  });
  const action = type("sharedCode.GameAction", 2047788977792815347n, SERIALIZABLE, {
    LETTER: "C",
    ADD_LOCATION: "LsharedCode/AddLocation;",
    TEAM_NAME: "Ljava/lang/String;",
  });
  const anyEnum = type("java.lang.Enum", 0n, SERIALIZABLE | IS_ENUM, {});
  const location = type("sharedCode.AddLocation", 0n, SERIALIZABLE | IS_ENUM, {}, anyEnum);
  const state = type("sharedCode.GameState", 3331061479141462297n, SERIALIZABLE, {
    IS_OVER: "Z",
    IS_TURN: "Z",
    RECEIVER: "Ljava/lang/String;",
  });
  return Uint8Array.from([
    whole(0xaced0005, 4),
    [OBJECT, ...data],
    [OBJECT, ...list, ...whole(actions.length, 4), BLOCK, 4, ...whole(actions.length, 4)],
    ...actions.flatMap(({ team, letter, end }) => [
      [OBJECT, ...action, ...whole(letter.charCodeAt(0), 2)],
      [ENUM, ...location, STRING, ...text(end), STRING, ...text(team)],
    ]),
    [END],
    [OBJECT, ...state, Number(isOver), Number(isTurn), STRING, ...text(receiver)],
  ].flat());
}

function type(
  name: string,
  version: bigint,
  flags: number,
  fields: Readonly<Record<string, string>>,
  parent: readonly number[] = [NULL],
): number[] {
  const described = Object.entries(fields).map(([field, kind]) => [
    kind.charCodeAt(0),
    ...text(field),
    ...kind.length > 1 ? [STRING, ...text(kind)] : [],
  ]);
  const head = [CLASS, ...text(name), ...whole(version, 8), flags, ...whole(described.length, 2)];
  return [...head, ...described.flat(), END, ...parent];
}

function text(value: string): number[] {
  const bytes = new TextEncoder().encode(value);
  return [...whole(bytes.length, 2), ...bytes];
}

function whole(value: number | bigint, size: number): number[] {
  const byteAt = (at: number): bigint => BigInt(value) >> BigInt(8 * (size - 1 - at)) & 255n;
  return Array.from({ length: size }, (_, at) => Number(byteAt(at)));
}
