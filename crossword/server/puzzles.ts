/** Choosing each game's puzzle. @module */
import { causeOf } from "../../support/errors.ts";
import { freshSeed, Random } from "../../support/random.ts";
import { note, warn } from "../../support/terminal.ts";
import { findGamedata, type PuzzleFile } from "../puzzle/gamedata.ts";
import { loadBoard } from "../puzzle/load.ts";
import type { HubOptions } from "./hub.ts";

/**
 * Gives the function that finds a game's puzzle: it looks in the folder anew, and tries files at
 * random until one is valid. The last game's file is tried last.
 *
 * @throws {Failure} Where the folder cannot be read at the start.
 */
export async function puzzleSource(
  folder: string | undefined,
  seed: number | undefined,
  log: (line: string) => void,
): Promise<HubOptions["prepare"]> {
  let wasBuiltIn = false;
  const scan = async (): Promise<readonly PuzzleFile[]> => {
    const { files, isBuiltIn } = await findGamedata(folder);
    if (isBuiltIn && !wasBuiltIn) {
      note("There is no gamedata folder here: using the built-in puzzles.");
    }
    if (files.length === 0) warn(`there are no puzzle files in ${folder ?? "gamedata"}.`);
    wasBuiltIn = isBuiltIn;
    return files;
  };
  await scan();
  const chosen = new Map<number, string>();
  return async (game, signal) => {
    const options = { seed: seed ?? freshSeed(), signal };
    const found = await scan().catch((error) => void warn(causeOf(error))) ?? [];
    const isLast = ({ path }: PuzzleFile): number => Number(path === chosen.get(game - 1));
    const files = new Random(options.seed, "puzzle", game).shuffled(found);
    chosen.delete(game - 2);
    for (const file of files.sort((a, b) => isLast(a) - isLast(b))) {
      // A folder of invalid files is read without a pause otherwise, and nobody could join.
      await new Promise((resolve) => setTimeout(resolve, 0));
      if (signal.aborted) return undefined;
      log("Reading random game file.");
      try {
        const { board, warnings } = await loadBoard(file, options);
        warnings.forEach(warn);
        log("File read successfully.");
        log(`Puzzle: ${file.path}`);
        chosen.set(game, file.path);
        return board;
      } catch (error) {
        if (!signal.aborted) warn(causeOf(error));
      }
    }
    if (!signal.aborted) log("There are no valid game files.");
    return undefined;
  };
}
