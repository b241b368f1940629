/**
 * Judges a board from its JSON alone. It imports nothing, so it cannot share a mistake with the
 * layout that it checks.
 *
 * @module
 */

/** An entry as `layout --json` prints it. */
export interface PlacedWord {
  readonly number: number;
  readonly direction: string;
  readonly answer: string;
  readonly row: number;
  readonly column: number;
  readonly cells?: readonly string[];
}

/** What the checker saw. A board is legal where there are no faults. */
export interface Verdict {
  readonly faults: string[];
  readonly pieces: number;
  readonly crossings: number;
  /** The share of the bounding box that holds letters. */
  readonly filled: number;
  /** The bounding box. */
  readonly box: { top: number; left: number; width: number; height: number };
}

/** Paints the entries on a grid, reads the grid back, and compares. */
export function judgeBoard(entries: readonly PlacedWord[]): Verdict {
  const faults: string[] = [];
  const squares = new Map<string, { y: number; x: number; letter: string }>();
  const numbers = new Map<string, number>();
  const starts = new Map<number, string>();
  const claimed: string[] = [];
  let letters = 0;
  for (const { number, direction, answer, row, column, cells = [...answer] } of entries) {
    cells.forEach((letter, at) => {
      const [y, x] = direction === "down" ? [row + at, column] : [row, column + at];
      if ((squares.get(`${y},${x}`)?.letter ?? letter) !== letter) {
        faults.push(`two letters at ${y},${x}`);
      }
      squares.set(`${y},${x}`, { y, x, letter });
    });
    letters += cells.length;
    const start = `${row},${column}`;
    if ((numbers.get(start) ?? number) !== number) faults.push(`two numbers at ${start}`);
    if ((starts.get(number) ?? start) !== start) faults.push(`${number} is in two cells`);
    numbers.set(start, number);
    starts.set(number, start);
    claimed.push(`${answer} ${direction} at ${start}`);
  }

  const unseen = new Set(claimed);
  if (unseen.size < claimed.length) faults.push("two entries lie in the same cells");
  for (const { y, x } of squares.values()) {
    for (const [direction, dy, dx] of [["across", 0, 1], ["down", 1, 0]] as const) {
      if (squares.has(`${y - dy},${x - dx}`)) continue;
      const run: string[] = [];
      for (let next; (next = squares.get(`${y + run.length * dy},${x + run.length * dx}`));) {
        run.push(next.letter);
      }
      const found = `${run.join("")} ${direction} at ${y},${x}`;
      if (!unseen.delete(found) && run.length > 1) faults.push(`${found} is no entry`);
    }
  }
  for (const entry of unseen) faults.push(`${entry} is not a whole run`);

  const [ys, xs] = [new Set<number>(), new Set<number>()];
  const dry = new Map(squares);
  let pieces = 0;
  for (const first of dry.values()) {
    pieces++;
    for (const flood = [first]; flood.length > 0;) {
      const { y, x } = flood.pop()!;
      if (!dry.delete(`${y},${x}`)) continue;
      ys.add(y);
      xs.add(x);
      const around = [`${y - 1},${x}`, `${y + 1},${x}`, `${y},${x - 1}`, `${y},${x + 1}`];
      flood.push(...around.flatMap((key) => dry.get(key) ?? []));
    }
  }
  const [top, left] = [Math.min(...ys), Math.min(...xs)];
  const box = { top, left, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
  const filled = squares.size / (box.width * box.height);
  return { faults, pieces, crossings: letters - squares.size, filled, box };
}
