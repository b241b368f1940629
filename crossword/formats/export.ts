/** The files that a board can be written as. @module */
import { extname } from "node:path";
import { inputError } from "../../support/errors.ts";
import { statOf } from "../../support/files.ts";
import { makeList } from "../../support/wording.ts";
import type { Board } from "../puzzle/board.ts";
import { makeGameFile } from "../puzzle/game_file.ts";

/** Makes a file's content. Throws a `Failure` where the format cannot hold the board. */
type Maker = (board: Board, withSolution: boolean) => string | Uint8Array;

const MAKERS: Readonly<Record<string, Maker>> = {
  ".csv": makeGameFile,
};

/**
 * Chooses a format for each path, by its ending.
 *
 * @throws {Failure} Where an ending is unknown, or a path is the file that the puzzle came from.
 */
export function planExports(
  paths: readonly string[],
  source: string,
): { path: string; make: Maker }[] {
  return paths.map((path) => {
    const make = MAKERS[extname(path).toLowerCase()];
    if (!make) {
      const endings = makeList(Object.keys(MAKERS), "or");
      throw inputError(`--out needs a name that ends in ${endings}.`, { file: path });
    }
    if (isSameFile(path, source)) {
      throw inputError("--out would overwrite the file that is being read. Choose another name.", {
        file: path,
      });
    }
    return { path, make };
  });
}

function isSameFile(first: string, second: string): boolean {
  return [first, second].every((path) => statOf(path)?.isFile) &&
    Deno.realPathSync(first) === Deno.realPathSync(second);
}
