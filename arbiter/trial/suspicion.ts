/** Picking out the losses that too fast a pace could have caused. @module */
import { applyMoves } from "../../ghost/move.ts";
import type { Side } from "../../ghost/rules.ts";
import type { PlayedGame } from "../game/types.ts";
import type { Positions } from "./positions.ts";
import type { TrialFault } from "./profile.ts";
import type { Loss } from "./replay.ts";

/** Returns the loss of the bot on `side`, or undefined if it won or the pace cannot be to blame. */
export function suspiciousLoss(
  game: PlayedGame,
  side: Side,
  positions: Positions,
  hasMovedInTrial = false,
): Loss | undefined {
  const { winner, first, second, opening, moves } = game.result;
  if (winner !== [second, first][side]) return undefined;
  const fault = faultOf(game, side, positions, hasMovedInTrial);
  if (!fault) return undefined;
  // The moves up to the loser's last turn. It may have lost while its opponent was to move.
  const length = moves.length % 2 === side ? moves.length : moves.length - 1;
  return { fault, opening, moves: moves.slice(0, Math.max(0, length)), botMovesFirst: side === 0 };
}

function faultOf(
  { result: { reason, opening, moves }, traces }: PlayedGame,
  side: Side,
  positions: Positions,
  hasMovedInTrial: boolean,
): TrialFault | undefined {
  const { unreadLines = 0, silence, protocolError } = traces[side];
  if (reason === "no-program") return undefined;
  if (reason === "crash") {
    // A missed letter can crash a bot, but only once there has been a letter.
    return opening === "" && moves.length === 0 ? undefined : "exit";
  }
  if (reason === "bad-write") return protocolError === "out-of-turn" ? "bad-write" : undefined;
  if (silence && (silence.tookMs !== undefined || silence.unfinished !== "")) return undefined;
  if (unreadLines > 0) return "unread";
  // If its threads did not show, a bot that never moved may have had no core to read the start line.
  if (silence?.isFirstTurn && silence.cpuMs === undefined && hasMovedInTrial) return "unread";
  if (reason === "timeout") return "silence";
  const before = applyMoves(opening, moves.slice(0, -1));
  return positions.isStray(before, moves.at(-1)!) ? "stray" : undefined;
}
