/** Playing a few moves against a bot at one pace, to time it and to see whether it keeps up. @module */
import { applyMove, formatMove, type Move, movesSpelling } from "../../ghost/move.ts";
import { Random } from "../../support/random.ts";
import type { Timing } from "../process/timing.ts";
import type { LineKind, Pacer } from "../protocols/pacing/pacer.ts";
import type { TrialFault } from "./profile.ts";
import type { LineTimes, SoloBot } from "./solo_bot.ts";
import { opponentLine, opponentOf, type Subject, turnLine, withSoloBot } from "./subject.ts";

/** The number of the bot's moves in a game, beyond those of a script. */
const MAX_MOVES = 3;

/** A move is waited for this long, plus several times what the bot took before. */
const MIN_PATIENCE_MS = 3000;

/** The game to play. */
export interface TrialPlan {
  readonly timing: Timing;
  readonly opening: string;
  /** A game to repeat, for as long as the bot repeats its own moves. */
  readonly script?: { readonly moves: readonly Move[]; readonly botMovesFirst: boolean };
  /** Writes the opening and the first turn at once, so that no last-line reader can follow. */
  readonly isBurst?: boolean;
  /** Gives each move the whole time limit, as a real game does. */
  readonly isPatient?: boolean;
  /** Waits a random time before each of the opponent's moves, so that lines meet the bot at any point of its loop. */
  readonly hasSlowOpponent?: boolean;
  readonly seed: number;
}

/** What one game showed. */
export interface TrialGame {
  /** What ended it early. */
  readonly fault?: TrialFault;
  /** The bot's legal moves in positions that have few. */
  readonly tellingMoves: readonly Move[];
  /** Each line after the start line. */
  readonly lines: readonly LineTimes[];
  readonly startReads: Timing["startReads"];
  /** The time between those reads, if it made two. */
  readonly startReadGapMs?: number;
  readonly spins: boolean;
  /** The gap that it was given after each line. */
  readonly gapMs: number;
}

/** Plays one game. */
export function playTrialGame(subject: Subject, plan: TrialPlan): Promise<TrialGame> {
  return withSoloBot(subject, [], async (bot) => {
    const pacer = bot.pacer(plan.timing);
    const tellingMoves: Move[] = [];
    try {
      await pacer.waitUntilStarted();
      const fault = await playMoves({ subject, plan, bot, pacer, tellingMoves });
      return {
        fault: pacer.unreadLines() > 0 && !bot.hasEnded && fault ? "unread" : fault,
        tellingMoves,
        lines: bot.lines.slice(1),
        startReads: pacer.startReads,
        startReadGapMs: pacer.startReadGapMs,
        spins: pacer.spins,
        gapMs: pacer.gapMs,
      };
    } finally {
      pacer.stop();
    }
  });
}

interface Game {
  readonly subject: Subject;
  readonly plan: TrialPlan;
  readonly bot: SoloBot;
  readonly pacer: Pacer;
  readonly tellingMoves: Move[];
}

async function playMoves(game: Game): Promise<TrialFault | undefined> {
  const { subject, plan, bot, pacer } = game;
  const { positions } = subject;
  const random = new Random(plan.seed, "trial");
  let script = [...plan.script?.moves ?? []];
  const moveCount = Math.max(MAX_MOVES, Math.floor(script.length / 2) + 1);
  let fragment = plan.opening;
  let lines = movesSpelling(fragment).map((
    move,
  ): TrialLine => [opponentLine(subject, move), "letter"]);
  for (let played = 0; played < moveCount; played++) {
    if (played > 0 || plan.script?.botMovesFirst === false) {
      const move = script.shift() ?? positions.opponentMove(fragment, random);
      if (!move || positions.isOver(fragment = applyMove(fragment, move))) break;
      if (plan.hasSlowOpponent) await pacer.pause(random.next() * 2 * pacer.gapMs);
      lines.push([turnLine(opponentOf(subject)), "other"], [opponentLine(subject, move), "letter"]);
    }
    lines.push([turnLine(subject.name), "own-turn"]);
    if (plan.isBurst && played === 0) {
      lines = [[lines.map(([text]) => text).join("\n"), "own-turn"]];
    }
    if (!await sendLines(bot, pacer, lines.splice(0))) return "bad-write";
    const patienceMs = plan.isPatient ? subject.limitMs : patienceFor(subject, plan.timing);
    const answer = await bot.waitForAnswer(patienceMs);
    if (!answer) return bot.hasEnded ? "exit" : "silence";
    if (!answer.move) return "bad-write";
    pacer.moved();
    if (positions.isStray(fragment, answer.move)) return "stray";
    if (positions.isTelling(fragment, answer.move)) game.tellingMoves.push(answer.move);
    const scripted = script.shift();
    if (scripted && formatMove(scripted) !== formatMove(answer.move)) script = [];
    if (positions.isOver(fragment = applyMove(fragment, answer.move))) break;
  }
  return undefined;
}

/** Returns how long to wait for a move. */
export function patienceFor({ limitMs }: Subject, { noticeMs, lagMs }: Timing): number {
  return Math.min(limitMs, MIN_PATIENCE_MS + 5 * (noticeMs + lagMs));
}

/** A line to write. */
export type TrialLine = readonly [text: string, kind: LineKind];

/** Writes the lines at the bot's pace. Returns false if it writes out of turn. */
export async function sendLines(
  bot: SoloBot,
  pacer: Pacer,
  lines: readonly TrialLine[],
): Promise<boolean> {
  for (const [text, kind] of lines) {
    await pacer.waitUntilWritable();
    if (bot.takeAnswer() || !bot.write(text)) return false;
    pacer.wrote(kind);
  }
  return true;
}
