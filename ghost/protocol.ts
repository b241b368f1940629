/**
 * The lines of the shared file. Everyone appends a newline and then the text, so the file never
 * ends in a newline:
 *
 * ```text
 * GAME_START
 * TEAM1:TURN
 * TEAM1:T
 * GAME_OVER
 * ```
 *
 * {@link parseLine} is the forgiving reader for players and reviews. The arbiter holds a bot's
 * writes to a stricter standard, byte by byte.
 *
 * @module
 */

/** The shared file's name. Starter bots open it by this bare name. */
export const SHARED_FILE = "Ghost_Shared_File";

/** The name under which bots, and Wordarena, look for the judge's word list. */
export const DICTIONARY_FILE = "ARBITER_DICTIONARY.txt";

/** The start lines in use: ours, and GhostApp.jar's. */
export const START_LINES = ["GAME_START", "START_GAME"] as const;

/** The third name, under which the letters of an opening are written. */
export const OPENING_NAME = "OPENING";

/** One line of the file. Names and letters are in capitals. */
export type Line =
  | { readonly kind: "start" }
  | { readonly kind: "turn"; readonly name: string }
  | { readonly kind: "move"; readonly name: string; readonly letter: string }
  | { readonly kind: "over" };

/** A name as the course's bots compare it: no white space, in capitals. */
export function normalName(name: string): string {
  return name.replace(/\s+/g, "").toUpperCase();
}

/** Reads a line in any of the forms that the course prints. Anything else gives nothing. */
export function parseLine(text: string): Line | undefined {
  const line = normalName(text);
  if (START_LINES.some((start) => start === line)) return { kind: "start" };
  if (line === "GAME_OVER") return { kind: "over" };
  const move = /^([^:]+):([A-Z])$/.exec(line);
  if (move) return { kind: "move", name: move[1], letter: move[2] };
  const turn = /^([^:]+):?TURN$/.exec(line);
  return turn ? { kind: "turn", name: turn[1] } : undefined;
}

/** Writes a line, without its newline. */
export function makeLine(line: Line): string {
  switch (line.kind) {
    case "start":
      return START_LINES[0];
    case "turn":
      return `${line.name}:TURN`;
    case "move":
      return `${line.name}:${line.letter}`;
    case "over":
      return "GAME_OVER";
  }
}
