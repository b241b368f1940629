/**
 * A bot's side of the protocol, so that a bot is one function.
 *
 * ```ts
 * await playGame(Deno.args[0], "TEAM1", (fragment) => fragment === "" ? "G" : "S");
 * ```
 *
 * @module
 */
import { normalName } from "../ghost/protocol.ts";
import { causeOf, inputError, runError } from "../support/errors.ts";
import { statOf } from "../support/files.ts";
import { watchFolders } from "../support/watch.ts";
import { folderOf, parentId } from "./program.ts";
import { type GameView, makeMove, readSharedFile, viewGame } from "./shared_file.ts";

/** Gives the letter to add to a fragment. The fragment is in capitals; the letter, in either case. */
export type ChooseLetter = (fragment: string) => string | Promise<string>;

/** Why a bot stopped playing. `new-game` is a file that was emptied for another game's bots. */
export type Ending = "game-over" | "file-gone" | "arbiter-gone" | "new-game";

/** How long a file may be missing, cut short or locked before that is more than a rewrite. */
const GRACE_MS = 500;

/**
 * Plays one game as `team`, answering each of its `TURN` lines once.
 *
 * @throws {Failure} Where the name cannot stand in the file, the file cannot be read or written,
 *   or `choose` gives anything but one letter.
 */
export async function playGame(path: string, team: string, choose: ChooseLetter): Promise<Ending> {
  const name = normalName(team);
  if (name === "" || name.includes(":")) {
    throw inputError(
      `"${team}" cannot be a team's name. Give one that has no colon, such as TEAM1.`,
    );
  }
  const folder = folderOf(realPathOf(path))!;
  const seat = new Seat(path, name, choose);
  const arbiter = parentId();
  // A move that is already due does not wait for the watcher to start.
  const early = await seat.look();
  if (early) return early;
  let changed = false;
  let wake = (): void => {};
  const watch = watchFolders([folder], () => {
    changed = true;
    wake();
  });
  try {
    for (;;) {
      changed = false;
      const ending = await seat.look();
      if (ending) return ending;
      if (parentId() !== arbiter) return "arbiter-gone";
      if (!changed) await new Promise<void>((resolve) => wake = resolve);
    }
  } finally {
    watch.close();
  }
}

function realPathOf(path: string): string {
  try {
    return Deno.realPathSync(path);
  } catch (error) {
    throw inputError(`cannot read the shared file: ${causeOf(error)}.`, { file: path });
  }
}

/** One bot's dealings with the file. Every look reads it whole, so no event matters in itself. */
class Seat {
  /** The number of the `TURN` line that was last answered. */
  #answered = 0;
  #troubleSince?: number;

  constructor(
    private readonly path: string,
    private readonly name: string,
    private readonly choose: ChooseLetter,
  ) {}

  /** Moves if it is our turn, and says so if the game has ended. */
  async look(): Promise<Ending | undefined> {
    const seen = this.#read();
    if (typeof seen !== "object") return seen;
    if (seen.isOver) return "game-over";
    if (seen.lineCount < this.#answered) return this.#troubleLasts() ? "new-game" : undefined;
    if (seen.turn === this.name && seen.lineCount > this.#answered) {
      return this.#move(seen, await this.choose(seen.fragment));
    }
    this.#troubleSince = undefined;
  }

  #move(asked: GameView, letter: string): Ending | undefined {
    if (typeof letter !== "string" || !/^[A-Za-z]$/.test(letter)) {
      const answer = JSON.stringify(letter);
      throw runError(`the bot answered "${asked.fragment}" with ${answer}, not with one letter.`);
    }
    // The game may have moved on while we thought.
    const now = this.#read();
    if (typeof now !== "object") return now;
    if (now.lineCount !== asked.lineCount || now.fragment !== asked.fragment) return;
    try {
      const move = makeMove(now.text, this.name, letter.toUpperCase());
      Deno.writeTextFileSync(this.path, move, { append: true, create: false });
      this.#answered = asked.lineCount;
      this.#troubleSince = undefined;
    } catch (error) {
      if (!this.#troubleLasts() || !statOf(this.path)) return;
      throw runError(`cannot write ${this.path}: ${causeOf(error)}.`);
    }
  }

  #read(): GameView & { readonly text: string } | "file-gone" | undefined {
    try {
      const text = readSharedFile(this.path);
      return { ...viewGame(text), text };
    } catch (error) {
      if (!this.#troubleLasts()) return undefined;
      if (statOf(this.path)) throw error;
      return "file-gone";
    }
  }

  #troubleLasts(): boolean {
    this.#troubleSince ??= performance.now();
    return performance.now() - this.#troubleSince > GRACE_MS;
  }
}
