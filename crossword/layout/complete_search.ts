/**
 * The search that misses nothing: it finds a connected board, or proves that there is none.
 *
 * Every cell that one word runs through is a question: which word crosses here, if any? Trying each
 * answer, "none" last, reaches every connected board once. Unlike the fast search, it lets words
 * lie side by side, so it finds solid blocks too. For a cell that touches another word, "none" is
 * no answer.
 *
 * @module
 */
import { Grid, NO_FIT } from "./grid.ts";
import type { Meter, Search } from "./search.ts";
import { Stock } from "./stock.ts";
import { type Piece, type Placement, totalSize, type Unit } from "./units.ts";

/** Why there is no connected board: none exists, or the search ran out of steps. */
export type NoBoard = "impossible" | "not found";

/** A cell that a word might cross. */
interface Opening {
  readonly row: number;
  readonly column: number;
  readonly isDown: boolean;
  /** "None" has been chosen. */
  isClosed: boolean;
}

interface Move {
  readonly unit: number;
  readonly placement: Placement;
}

interface Question {
  readonly opening: Opening;
  readonly moves: readonly Move[];
  readonly needsWord: boolean;
}

/** Joins all of the units in one piece, within a number of steps. */
export function* searchCompletely(
  units: readonly Unit[],
  steps: number,
  meter: Meter,
): Search<Piece | NoBoard> {
  const stock = new Stock([...units].sort((a, b) => b.size - a.size));
  meter.steps += totalSize(units) * 10;
  if (stock.fewestPieces() > 1) return "impossible";
  return yield* new CompleteSearch(stock, meter.steps + steps, meter).run();
}

class CompleteSearch {
  readonly #grid: Grid;
  readonly #piece: Placement[] = [];
  readonly #openings: Opening[] = [];
  readonly #isPlaced: boolean[];
  /** For each unit, those that it could cross. */
  readonly #partners: Set<number>[];
  /** Whether something was left untried, so that failing proves nothing. */
  #hasSkipped = false;

  constructor(
    private readonly stock: Stock,
    private readonly lastStep: number,
    private readonly meter: Meter,
  ) {
    this.#grid = new Grid(totalSize(stock.units));
    this.#isPlaced = stock.units.map(() => false);
    this.#partners = stock.units.map(() => new Set());
  }

  *run(): Search<Piece | NoBoard> {
    for (const [acrossHooks, downHooks] of this.stock.meetings()) {
      for (const across of acrossHooks) {
        for (const down of downHooks) {
          this.#partners[across.unit].add(down.unit);
          this.#partners[down.unit].add(across.unit);
        }
        this.meter.steps += downHooks.length * 2;
        if (this.meter.steps > this.lastStep) return "not found";
        if (this.meter.isDue()) yield;
      }
    }
    // One shape of the first unit is enough: a board of free words can be mirrored on its diagonal.
    const { middle } = this.#grid;
    const isFound = yield* this.#try({
      unit: 0,
      placement: this.stock.placement(0, middle, middle),
    });
    return isFound ? this.#piece : this.#hasSkipped ? "not found" : "impossible";
  }

  /** Makes a move and searches on. Where that fails, takes it back. */
  *#try({ unit, placement }: Move): Search<boolean> {
    const { shape, row, column } = placement;
    const known = this.#openings.length;
    this.#grid.put(shape, this.#grid.indexOf(placement));
    this.#piece.push(placement);
    this.#isPlaced[unit] = true;
    for (let at = 0; at < shape.across.length; at++) {
      this.#openings.push({ row, column: column + at, isDown: true, isClosed: false });
    }
    for (let at = 0; at < shape.down.length; at++) {
      this.#openings.push({ row: row + at, column, isDown: false, isClosed: false });
    }
    if (yield* this.#answerQuestions()) return true;
    this.#openings.length = known;
    this.#isPlaced[unit] = false;
    this.#piece.pop();
    this.#grid.take(shape, this.#grid.indexOf(placement));
    return false;
  }

  *#answerQuestions(): Search<boolean> {
    const closed: Opening[] = [];
    for (;;) {
      if (this.meter.steps > this.lastStep) {
        this.#hasSkipped = true;
        break;
      }
      if (this.meter.isDue()) yield;
      const questions = this.#openQuestions();
      if (!questions) break;
      if (this.#piece.length === this.stock.units.length) return true;
      const question = this.#hardestOf(questions);
      if (!question) break;
      for (const move of question.moves) if (yield* this.#try(move)) return true;
      if (question.needsWord) break;
      question.opening.isClosed = true;
      closed.push(question.opening);
    }
    for (const opening of closed) opening.isClosed = false;
    return false;
  }

  /** The cells that can still be crossed; nothing where the board has contradicted itself. */
  #openQuestions(): Question[] | undefined {
    const questions: Question[] = [];
    this.meter.steps += this.#openings.length;
    for (const opening of this.#openings) {
      const at = this.#grid.indexOf(opening);
      if (this.#grid.isCrossing(at)) {
        if (opening.isClosed) return undefined;
        continue;
      }
      const needsWord = this.#grid.hasNeighbour(at, opening.isDown);
      const moves = opening.isClosed ? [] : this.#movesThrough(opening);
      if (moves.length > 0) questions.push({ opening, moves, needsWord });
      else if (needsWord) return undefined;
    }
    return questions;
  }

  #movesThrough(opening: Opening): Move[] {
    const grid = this.#grid;
    const hooks = this.stock.hooks(grid.letterAt(grid.indexOf(opening)), opening.isDown);
    const moves: Move[] = [];
    this.meter.steps += hooks.length;
    for (const { unit, shape, rows, columns } of hooks) {
      if (this.#isPlaced[unit]) continue;
      const placement = this.stock.placement(shape, opening.row - rows, opening.column - columns);
      if (!grid.holds(placement.shape, placement.row, placement.column)) this.#hasSkipped = true;
      else if (grid.crossings(placement.shape, grid.indexOf(placement), true) !== NO_FIT) {
        moves.push({ unit, placement });
      }
    }
    return moves;
  }

  /** The question that is likeliest to fail soon; nothing where some unit is out of reach. */
  #hardestOf(questions: readonly Question[]): Question | undefined {
    // A unit's chances: its moves now, and the waiting units that it could be joined to later.
    const chances = this.stock.units.map(() => 0);
    const reached = new Set<number>();
    for (const { moves } of questions) {
      for (const { unit } of moves) {
        chances[unit]++;
        reached.add(unit);
      }
    }
    const movable = [...reached];
    for (const unit of reached) {
      this.meter.steps += this.#partners[unit].size;
      for (const partner of this.#partners[unit]) {
        if (this.#isPlaced[partner]) continue;
        chances[partner]++;
        reached.add(partner);
      }
    }
    if (reached.size + this.#piece.length < this.stock.units.length) return undefined;
    const pressing = questions.filter(({ needsWord }) => needsWord);
    if (pressing.length > 0) return leastOf(pressing, ({ moves }) => moves.length);
    const hardest = leastOf(movable, (unit) => chances[unit]);
    const offering = questions.filter(({ moves }) => moves.some(({ unit }) => unit === hardest));
    const question = leastOf(offering, ({ moves }) => moves.length);
    const moves = [...question.moves].sort((a, b) => chances[a.unit] - chances[b.unit]);
    return { ...question, moves };
  }
}

function leastOf<T>(items: readonly T[], measure: (item: T) => number): T {
  return items.reduce((least, item) => measure(item) < measure(least) ? item : least);
}
