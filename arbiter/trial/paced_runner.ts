/**
 * Playing games in which speed changes no verdict. Each bot is tried once, and then plays at the
 * pace that its trial measured. After a loss that a missed line could explain, it is tried again. If
 * the pace was the cause, the game does not count and the bot gets the safe pace from then on.
 *
 * @module
 */
import type { Side } from "../../ghost/rules.ts";
import { type GameRunner, type GameRunnerOptions, openGameRunner } from "../game/game_runner.ts";
import {
  DEFAULT_ISOLATION,
  type GameRequest,
  type MoveChooser,
  type PlayedGame,
} from "../game/types.ts";
import type { Bot } from "../process/bot.ts";
import { SYSTEM_CLOCK } from "../process/clock.ts";
import { platform } from "../process/platform/platform.ts";
import { COURSE_GAP_MS } from "../protocols/pacing/waits.ts";
import type { Slot } from "../runner/pool.ts";
import { diagnose } from "./diagnosis.ts";
import { nameSearchFor } from "./names.ts";
import { Positions } from "./positions.ts";
import type { Profile } from "./profile.ts";
import { type ProfileEntry, type ProfileOptions, Profiles } from "./profiles.ts";
import { recheck } from "./recheck.ts";
import { type Loss, replaysOf } from "./replay.ts";
import { trySerializedBot } from "./serialized_name.ts";
import { settleAll } from "./settle_all.ts";
import { startSolo } from "./solo_process.ts";
import type { Subject } from "./subject.ts";
import { suspiciousLoss } from "./suspicion.ts";
import { tryBot } from "./try_bot.ts";

const MAX_REPLAYS_AT_ONCE = 6;

const SIDES = [0, 1] as const;

/** What a paced runner is opened with. */
export interface PacedRunnerOptions extends GameRunnerOptions, ProfileOptions {
  /** Receives a sentence to show the user. */
  onNote?(message: string): void;
  /** The longest that a trial waits for a move, if that should be less than the time limit. */
  readonly maxTrialWaitMs?: number;
}

/** A game to play. */
export interface PacedRequest extends GameRequest {
  /**
   * Called if this game shows that a bot needs the safe pace, before anything else is played at it.
   * `cause` is a sentence. By default the user is told.
   */
  onSlowed?(bot: Bot, cause: string): void;
  /** For a game against a person, which cannot be repeated. The verdict then says what happened. */
  readonly neverReplay?: boolean;
}

/** A trial's abort signal, and a callback that is told when the trial is idle. */
export type Control = Pick<GameRequest, "signal" | "onEvent">;

/** Returns the control for a trial that runs in a slot of a pool. */
export function controlOf({ signal, setIdle }: Slot): Control {
  return { signal, onEvent: (event) => event.kind === "idle" && setIdle(event.idle) };
}

/** Opens a game runner that paces each bot by its profile. The caller must close it. */
export async function openPacedRunner(options: PacedRunnerOptions): Promise<PacedRunner> {
  return new PacedRunner(await openGameRunner(options), options);
}

/** Plays any number of games, in turn or at once. */
export class PacedRunner {
  readonly #positions: Positions;
  readonly #profiles: Profiles;

  /** Use {@link openPacedRunner}. */
  constructor(
    private readonly runner: Pick<
      GameRunner,
      "play" | "startAlone" | "close" | "notices" | "sandboxed"
    >,
    private readonly options: PacedRunnerOptions,
  ) {
    const { rules, dictionary } = options;
    this.#positions = new Positions(rules.variant, dictionary.index, rules.minLength);
    this.#profiles = new Profiles(options, runner.sandboxed);
  }

  /** Warnings for the user. */
  get notices(): string[] {
    return this.runner.notices;
  }

  /** Returns what identifies a bot's profile, or undefined if the bot needs no trial. */
  keyOf(bot: Bot): string | undefined {
    return this.#profiles.entryOf(bot)?.key;
  }

  /** Whether the bot has yet to be tried. */
  needsTrial(bot: Bot): boolean {
    const entry = this.#profiles.entryOf(bot);
    return entry !== undefined && entry.profile === undefined;
  }

  /** Returns the bot's profile, if it is paced and has been tried. */
  profileOf(bot: Bot): Profile | undefined {
    const entry = this.#profiles.entryOf(bot);
    return entry?.isPaced ? entry.profile : undefined;
  }

  /**
   * Tries the bot if it has not been tried, and returns it as it will play: with its timing, and
   * under the name that it answers to if the name was ours to choose.
   *
   * @throws {HostFault} If the machine failed. If the signal aborts, throws its reason.
   */
  async prepare(bot: Bot, control: Control = {}): Promise<Bot> {
    const entry = this.#profiles.entryOf(bot);
    if (!entry) return bot;
    const search = nameSearchFor(bot);
    if (!entry.profile) {
      await this.#inTurn(entry, control, async () => {
        if (entry.profile) return;
        const subject = this.subjectOf(bot, control);
        const limitMs = Math.min(subject.limitMs, this.options.maxTrialWaitMs ?? Infinity);
        const trial = entry.isPaced
          ? tryBot({ ...subject, limitMs }, search)
          : trySerializedBot(this.runner, bot, control);
        this.#profiles.save(entry, await trial);
      });
    }
    const profile = entry.profile!;
    const { answersTo } = profile;
    const named = answersTo && search.mayUse(answersTo) ? { ...bot, name: answersTo } : bot;
    if (!entry.isPaced) return named;
    return { ...named, timing: profile.timing, diagnosis: diagnose(named, profile) };
  }

  /**
   * Plays one game, and plays it again if it turns out to have been too fast for either bot.
   *
   * @throws {HostFault} If the machine failed. If the request's signal aborts, throws its reason.
   */
  async play(request: PacedRequest): Promise<PlayedGame> {
    const prepare = (player: Bot | MoveChooser): Promise<Bot> | MoveChooser =>
      "choose" in player ? player : this.prepare(player, request);
    for (;;) {
      const pending = [prepare(request.players[0]), prepare(request.players[1])] as const;
      const players = await settleAll(pending);
      const game = await this.runner.play({ ...request, players });
      let doubt: string | undefined;
      for (const side of SIDES) doubt ??= await this.#recheck(game, side, players[side], request);
      const tooFast = SIDES.find((side) => this.#isOutdated(request.players[side], players[side]));
      if (tooFast === undefined) return doubt ? withRemark(game, doubt) : game;
      if (request.neverReplay) {
        const cause = slowedCause(players[tooFast].team);
        return withRemark(
          game,
          `${cause} This is not its fault, and its next games will be slower.`,
        );
      }
    }
  }

  /** Removes the runner's files. Every game must have settled. */
  close(): Promise<void> {
    return this.runner.close();
  }

  /** Whether the bot has been given the safe pace since it was prepared. */
  #isOutdated(given: Bot | MoveChooser, prepared: Bot | MoveChooser): boolean {
    if ("choose" in given || "choose" in prepared) return false;
    return this.profileOf(given)?.timing.level !== prepared.timing?.level;
  }

  /** Returns a sentence for the verdict, if the loss stands although no replay repeated it. */
  async #recheck(
    game: PlayedGame,
    side: Side,
    prepared: Bot | MoveChooser,
    request: PacedRequest,
  ): Promise<string | undefined> {
    const bot = request.players[side];
    if ("choose" in bot || "choose" in prepared) return;
    const entry = (bot.pace ?? this.options.rules.pace) === "auto" && this.#profiles.entryOf(bot);
    const loss = entry &&
      suspiciousLoss(game, side, this.#positions, !entry.profile!.ownFaults.includes("silence"));
    if (!entry || !entry.isPaced || !loss) return;
    entry.suspiciousLosses++;
    if (!mayBePace(entry, loss)) return;
    // A person is not kept waiting for a replay that is almost sure to show only a bad move.
    const isUnpaced = entry.profile!.timing.level === "whole-file";
    if (request.neverReplay && isUnpaced && loss.fault === "stray") return;
    let doubt: string | undefined;
    await this.#inTurn(entry, request, async () => {
      if (!mayBePace(entry, loss)) return;
      const profile = entry.profile!;
      const replay = replaysOf(this.subjectOf(prepared, request), loss);
      const limits = { clock: SYSTEM_CLOCK, maxAtOnce: this.#maxReplaysAtOnce(profile) };
      const result = await recheck(replay, profile.timing, loss.fault, limits);
      if (result.cause === "bot") {
        this.#profiles.save(entry, { ...profile, ownFaults: [...profile.ownFaults, loss.fault] });
      } else if (result.cause === "pace") {
        const cause = slowedCause(bot.team);
        if (request.onSlowed) request.onSlowed(bot, cause);
        else if (!request.neverReplay) this.options.onNote?.(`${cause} The game is played again.`);
        this.#profiles.save(entry, { ...profile, timing: result.timing });
      } else {
        // The loss stands, but wider margins cost little.
        const { lagMs, warmUpMs } = profile.timing;
        const longerMs = ++entry.cleanRechecks > 1
          ? Math.max(lagMs, COURSE_GAP_MS)
          : lagMs * 2 + 20;
        const timing = { ...profile.timing, lagMs: longerMs, warmUpMs: warmUpMs + 50 };
        entry.profile = { ...profile, timing };
        if (result.cleanReplays) doubt = unrepeatedLoss(bot.team, result.cleanReplays);
      }
    });
    return doubt;
  }

  /** Replays at the safe pace are slow but mostly idle, unless the bot spins. Each may fill half its cap. */
  #maxReplaysAtOnce({ timing }: Profile): number {
    const { memory } = this.options.isolation ?? DEFAULT_ISOLATION;
    const fitting = Math.floor(platform().headroom.freeMemoryMb() / (memory / 2));
    const wanted = timing.spins ? navigator.hardwareConcurrency : MAX_REPLAYS_AT_ONCE;
    return Math.max(1, Math.min(fitting, wanted, MAX_REPLAYS_AT_ONCE));
  }

  /** Runs `work` after any trial or recheck of the same bot that is under way. */
  async #inTurn(
    entry: ProfileEntry,
    { onEvent }: Control,
    work: () => Promise<void>,
  ): Promise<void> {
    if (entry.queued++ > 0) onEvent?.({ kind: "idle", idle: true });
    const done = entry.queue.then(work).finally(() => entry.queued--);
    entry.queue = done.catch(() => {});
    await done;
    onEvent?.({ kind: "idle", idle: false });
  }

  /** Returns the means to run the bot alone. */
  subjectOf(bot: Bot, { signal, onEvent }: Control): Subject {
    const { startLine, timeLimit } = this.options.rules;
    let wasIdle: boolean | undefined;
    return {
      name: bot.name,
      startLine,
      positions: this.#positions,
      clock: SYSTEM_CLOCK,
      limitMs: timeLimit * 1000,
      signal,
      start: (name, firstText) => startSolo(this.runner, { ...bot, name }, firstText),
      setIdle(idle): void {
        if (idle !== wasIdle) onEvent?.({ kind: "idle", idle: wasIdle = idle });
      },
    };
  }
}

/** After rechecks that showed nothing, only a bot's 2nd, 4th, 8th... suspicious loss gets another. */
function mayBePace(entry: ProfileEntry, { fault }: Loss): boolean {
  const { profile, cleanRechecks, suspiciousLosses } = entry;
  if (profile!.timing.level === "safe" || profile!.ownFaults.includes(fault)) return false;
  return fault === "unread" || suspiciousLosses >= 2 ** cleanRechecks;
}

function slowedCause(team: string): string {
  return `${team} missed a line because the game was too fast for it: it plays correctly at a ` +
    "slower pace.";
}

function unrepeatedLoss(team: string, replays: number): string {
  return `${team} did not go wrong again in ${replays} replays on its own, so the cause is chance ` +
    "in its code, or a rare accident of timing.";
}

function withRemark(game: PlayedGame, remark: string): PlayedGame {
  return { ...game, result: { ...game.result, detail: `${game.result.detail} ${remark}` } };
}
