/** Reading `.ipuz`, which is JSON, perhaps inside `ipuz(...)`. See https://ipuz.org. @module */
import * as v from "valibot";
import { type Failure, inputError } from "../../support/errors.ts";
import { makeList } from "../../support/wording.ts";
import {
  type Direction,
  DIRECTIONS,
  nameOf,
  type Position,
  positionsFrom,
} from "../puzzle/board.ts";
import { type Findings, quoted } from "../puzzle/findings.ts";
import { MAX_ENTRIES, MAX_NUMBER } from "../puzzle/limits.ts";
import { tooManyEntries } from "../puzzle/rows.ts";
import {
  checkSize,
  damaged,
  noSolution,
  type Published,
  runFrom,
  slotsOf,
  type Solution,
  startsRun,
} from "./published.ts";

const Label = v.union([v.string(), v.number()]);
const Text = v.nullish(v.string(), "");
const Side = v.pipe(v.number(), v.integer(), v.minValue(1));
const Style = v.object({ shapebg: v.nullish(v.string()), barred: v.nullish(v.string()) });
const GridCell = v.nullable(v.union([
  Label,
  v.object({ cell: v.nullish(Label), style: v.nullish(v.union([v.string(), Style])) }),
]));
/** A list gives several answers that are all right; the first is used. */
const Value = v.union([Label, v.array(v.string())]);
const SolutionCell = v.nullable(v.union([Value, v.object({ value: v.nullish(Value) })]));
const Clue = v.union([
  v.pipe(v.tuple([Label, v.string()]), v.transform(([number, clue]) => ({ number, clue }))),
  v.pipe(v.string(), v.transform((clue) => ({ clue }))),
  v.object({
    number: v.nullish(Label),
    numbers: v.nullish(v.array(Label)),
    clue: Text,
    enumeration: v.nullish(Label),
    continued: v.nullish(v.array(v.object({ direction: v.string(), number: Label }))),
    cells: v.nullish(v.array(v.tuple([v.number(), v.number()]))),
  }),
]);
const Kinded = v.object({ kind: v.array(v.string()) });
const Crossword = v.object({
  dimensions: v.object({ width: Side, height: Side }),
  puzzle: v.array(v.array(GridCell)),
  solution: v.nullish(v.array(v.array(SolutionCell))),
  clues: v.nullish(v.record(v.string(), v.array(Clue)), {}),
  block: v.nullish(v.string(), "#"),
  empty: v.nullish(Label, 0),
  styles: v.nullish(v.record(v.string(), Style), {}),
  title: Text,
  author: Text,
  copyright: Text,
  intro: Text,
  notes: Text,
});

type Crossword = v.InferOutput<typeof Crossword>;
type Clue = Partial<v.InferOutput<typeof Clue.options[2]>>;
type Entry = Published["entries"][number];

/** Whether text starts as an `.ipuz` file does. */
export function looksLikeIpuz(text: string): boolean {
  return /^\s*(ipuz\s*\(\s*)?\{\s*"/.test(text);
}

/**
 * Reads an `.ipuz` file.
 *
 * @throws {Failure} Where it is damaged, has no solution, or is a kind that we cannot play.
 */
export function parseIpuz(text: string, findings: Findings): Published {
  const file = readJson(text);
  const { width, height } = file.dimensions;
  checkSize(width, height);
  if (!file.solution) throw noSolution();
  for (const [name, rows] of [["puzzle", file.puzzle], ["solution", file.solution]] as const) {
    if (rows.length !== height || rows.some((cells) => cells.length !== width)) {
      throw damaged(`"${name}" is not ${width} × ${height}, as "dimensions" says`);
    }
  }
  const starts = new Map<string, Position[]>();
  const circles: Position[] = [];
  const solution = file.puzzle.map((cells, row) =>
    cells.map((given, column) => {
      const { cell = file.empty, style } = typeof given === "object" && given
        ? given
        : { cell: given, style: null };
      const { barred, shapebg } = (typeof style === "string" ? file.styles[style] : style) ?? {};
      if (barred) throw unplayable("a barred grid");
      if (cell === null || cell === file.block) return null;
      const letters = lettersAt(file, { row, column });
      const label = String(cell);
      // Two cells are enough to show that a number is not unique.
      starts.set(label, [...starts.get(label)?.slice(0, 1) ?? [], { row, column }]);
      if (shapebg === "circle" && letters) circles.push({ row, column });
      return letters;
    })
  );
  starts.delete(String(file.empty));
  const entries = readEntries(file, solution, starts);
  warnOfUnclued(solution, entries, findings);
  const { title, author, copyright } = file;
  return {
    solution,
    entries,
    circles,
    title,
    author,
    copyright,
    notes: `${file.intro} ${file.notes}`,
  };
}

function readJson(text: string): Crossword {
  const trimmed = text.trim();
  let json: unknown;
  try {
    json = JSON.parse(/^ipuz\s*\((.*)\);?$/s.exec(trimmed)?.[1] ?? trimmed);
  } catch (error) {
    throw damaged(`it is not valid JSON (${(error as Error).message})`);
  }
  if (!v.is(Kinded, json)) throw inputError('this is not an .ipuz puzzle: it has no "kind" list.');
  if (!json.kind.some((kind) => /ipuz\.org\/crossword([/#]|$)/.test(kind))) {
    throw inputError(
      `this puzzle is of the kind ${
        quoted(json.kind[0] ?? "")
      }, and only crosswords can be played.`,
    );
  }
  const result = v.safeParse(Crossword, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw damaged(
    `${quoted(v.getDotPath(issue) ?? "")} is ${
      issue.input === undefined ? "missing" : "not in the form that .ipuz gives it"
    }`,
  );
}

function lettersAt(file: Crossword, { row, column }: Position): string | null {
  const given = file.solution![row][column];
  const value = typeof given === "object" && given && !Array.isArray(given) ? given.value : given;
  const letters = Array.isArray(value) ? value[0] : value;
  if (letters === file.block) return null;
  // The digit "0" is an answer's; the number 0 is a cell that was never filled in.
  if (letters) return String(letters);
  throw inputError(
    `the solution has no letter at row ${row + 1}, column ${
      column + 1
    }, so guesses cannot be judged.`,
  );
}

function readEntries(
  file: Crossword,
  solution: Solution,
  starts: Map<string, Position[]>,
): Entry[] {
  if (Object.values(file.clues).flat().length > MAX_ENTRIES) throw inputError(tooManyEntries());
  const entryAt = (
    label: string | number | null | undefined,
    direction: Direction,
    clue: string,
  ): Entry => {
    const number = /^\d+$/.test(String(label)) ? Number(label) : NaN;
    if (!(number <= MAX_NUMBER)) {
      throw unplayable(
        `a clue that is ${
          label ? `labelled ${quoted(String(label))}, not numbered` : "not numbered"
        }`,
      );
    }
    const name = nameOf({ number, direction });
    const [start, twin] = starts.get(String(label)) ?? [];
    if (!start || twin) {
      throw damaged(`${twin ? "more than one" : "no"} cell has the number of ${name}`);
    }
    const cells = runFrom(solution, start, direction);
    if (cells.length === 0 || !startsRun(solution, start, direction)) {
      throw unplayable(`an entry that does not start after a block (${name})`);
    }
    return { number, direction, ...start, cells, clue };
  };
  const entries = new Map<string, Entry>();
  const sequels: Entry[] = [];
  for (const [heading, clues] of Object.entries(file.clues)) {
    for (const clue of clues as Clue[]) {
      const direction = directionOf(heading);
      const [first, ...others] = clue.numbers ?? [];
      const length = clue.enumeration && !clue.clue?.endsWith(")") ? ` (${clue.enumeration})` : "";
      const entry = entryAt(clue.number ?? first, direction, `${clue.clue}${length}`);
      if (entries.has(nameOf(entry))) throw damaged(`${nameOf(entry)} has two clues`);
      entries.set(nameOf(entry), entry);
      const rest = clue.continued ?? others.map((number) => ({ number, direction }));
      for (const next of rest) {
        if (
          sequels.push(entryAt(next.number, directionOf(next.direction), `See ${nameOf(entry)}`)) >
            MAX_ENTRIES
        ) throw inputError(tooManyEntries());
      }
      if (clue.cells?.length && rest.length === 0) checkStraight(entry, clue.cells);
    }
  }
  for (const entry of sequels) if (!entries.has(nameOf(entry))) entries.set(nameOf(entry), entry);
  return [...entries.values()];
}

/** A heading is a direction, perhaps with a label to show: `Across:Horizontal`. */
function directionOf(heading: string): Direction {
  const direction = DIRECTIONS.find((name) => name === heading.split(":")[0].toLowerCase());
  if (direction) return direction;
  throw unplayable(`clues under ${quoted(heading)}, not across or down`);
}

/** Writers disagree on whether cells count from 0 or 1, so only their shape is compared. */
function checkStraight(entry: Entry, cells: readonly (readonly [number, number])[]): void {
  const [[column, row]] = cells;
  const straight = positionsFrom({ row, column, direction: entry.direction }, entry.cells.length);
  if (cells.join(";") === straight.map((at) => [at.column, at.row]).join(";")) return;
  throw unplayable(`an entry that does not run straight from block to block (${nameOf(entry)})`);
}

function warnOfUnclued(solution: Solution, entries: readonly Entry[], findings: Findings): void {
  const placeOf = ({ row, column, direction }: Position & { direction: Direction }): string =>
    `${direction} from row ${row + 1}, column ${column + 1}`;
  const clued = new Set(entries.map(placeOf));
  const unclued = slotsOf(solution).map(placeOf).filter((place) => !clued.has(place));
  if (unclued.length === 0) return;
  findings.warn(
    undefined,
    `words without a clue are left out of the game: ${makeList(unclued, "and", 5)}.`,
  );
}

function unplayable(what: string): Failure {
  return inputError(`this kind of crossword cannot be played: it has ${what}.`);
}
