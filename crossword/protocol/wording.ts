/**
 * What players read, in a terminal and in a browser alike. The course grades on most of these
 * words, down to their punctuation.
 *
 * @module
 */
import { makeNumber } from "../../support/wording.ts";
import { nameOf } from "../puzzle/board.ts";
import { LIMITS, type MessageOf, PROTOCOL_VERSION, type ServerMessage } from "./messages.ts";

/** The client's fixed lines. */
export const WORDS = {
  welcome: "Welcome to 201 Crossword!",
  askHost: "Enter the server hostname:",
  askPort: "Enter the server port:",
  askSize: "How many players will there be?",
  askDirection: "Would you like to answer a question across (a) or down (d)?",
  askNumber: "Which number?",
  invalid: "That is not a valid option.",
  finalScore: "Final Score",
  reconnecting: "The connection was lost. Trying to get back in...",
} as const;

const CLOSINGS = {
  "full": "A game is already in progress. Please try again later.",
  "no-puzzles": "There are no valid game files.",
  "gave-way": "You did not say how many will play, so the next player was asked instead.",
  "expired": "Your seat is no longer held.",
  "replaced": "Your seat was taken up from another window.",
  "version": `This server speaks version ${PROTOCOL_VERSION} of the protocol, and your client ` +
    "does not. Use the same release of Wordarena as the host.",
  "no-hello": 'This is a Wordarena crossword server. Join with "wordarena crossword client".',
  "too-long": `A message may be at most ${makeNumber(LIMITS.clientMessageBytes)} bytes.`,
  "flood": `A client may send at most ${LIMITS.messagesPerSecond} messages a second.`,
  "stopped": "The server has stopped.",
} as const;

const REJECTIONS = {
  "bad-message": "That message was not understood",
  "unexpected": "The server did not ask for that.",
  "not-your-turn": "It is not your turn.",
  "not-open": WORDS.invalid,
} as const;

/** Why the server ends a connection. */
export type Closing = keyof typeof CLOSINGS;

/** Why the server ignores one message. */
export type Rejection = keyof typeof REJECTIONS;

/** The last message of a connection that the server ends. */
export function closed(reason: Closing): MessageOf<"closed"> {
  return { type: "closed", reason, text: CLOSINGS[reason] };
}

/** The reply to a message that changed nothing. */
export function rejected(reason: Rejection, fault?: string): MessageOf<"rejected"> {
  return { type: "rejected", reason, text: REJECTIONS[reason] + (fault ? `: ${fault}.` : "") };
}

/** `What is your guess for 1 across?` */
export function askGuess(entry: Parameters<typeof nameOf>[0]): string {
  return `What is your guess for ${nameOf(entry)}?`;
}

/** The lines that tell player `you` of a message. Without `you`, they are an onlooker's. */
export function narrate(message: ServerMessage, you?: number): string[] {
  const who = "player" in message ? `Player ${message.player}` : "";
  const isYou = "player" in message && message.player === you;
  switch (message.type) {
    case "queued":
      return ["Waiting for the first player to say how many will play."];
    case "seated":
      return narrateSeat(message);
    case "waiting":
      return [`Waiting for player ${message.player}.`];
    case "joined":
      return [`${who} has joined from ${message.address}.`];
    case "begin":
      return ["The game is beginning."];
    case "turn":
      return isYou ? [] : [`${who}'s turn.`];
    case "guessed": {
      const verdict = message.correct ? "That is correct" : "That is incorrect";
      if (isYou) return [`${verdict}!`];
      return [`${who} guessed "${message.text}" for ${nameOf(message)}.`, `${verdict}.`];
    }
    case "out-of-time":
      return [`${isYou ? "You" : who} ran out of time.`];
    case "left":
      return [`${who} has left the game.`];
    case "returned":
      return [`${who} has come back.`];
    case "end":
      // The course's line has no singular.
      return narrateEnd(message, (score) => `${score} correct answers`);
    case "rejected":
    case "closed":
      return [message.text];
    default:
      return [];
  }
}

/** The scores, each as `describe` words it, and on the last line the winner or a tie. */
export function narrateEnd(
  { standings, winners }: MessageOf<"end">,
  describe: (score: number) => string,
): string[] {
  return [
    WORDS.finalScore,
    ...standings.map(({ score }, at) => `Player ${at + 1} – ${describe(score)}.`),
    winners.length === 1 ? `Player ${winners[0]} is the winner.` : "The game is a tie.",
  ];
}

function narrateSeat({ player, how }: MessageOf<"seated">): string[] {
  if (how === "returned") return [`You are back in the game as player ${player}.`];
  if (how === "moved") return [`You are now player ${player}.`];
  const earlier = Array.from({ length: player - 1 }, (_, at) => at + 1)
    .map((other) => `Player ${other} has already joined.`);
  return player === 1 ? [] : ["There is a game waiting for you.", ...earlier];
}
