/** The units of one search, indexed by the letters through which they can cross. @module */
import type { Placement, Shape, Unit } from "./units.ts";

/** A letter of a shape, and how far it lies from the shape's first cell. */
export interface Hook {
  /** Indexes into the stock's `units` and `shapes`. */
  readonly unit: number;
  readonly shape: number;
  readonly rows: number;
  readonly columns: number;
}

const NO_HOOKS: readonly Hook[] = [];

/** An index of some units. */
export class Stock {
  readonly shapes: Shape[] = [];
  /** For each shape, the index of its unit. */
  readonly owners: number[] = [];
  readonly #hooks = new Map<number, Hook[]>();

  constructor(readonly units: readonly Unit[]) {
    units.forEach(({ shapes }, unit) => {
      for (const lying of shapes) {
        const shape = this.shapes.push(lying) - 1;
        this.owners.push(unit);
        // The corner of a pair is a crossing already.
        const first = lying.across.length > 0 && lying.down.length > 0 ? 1 : 0;
        for (let at = first; at < lying.across.length; at++) {
          this.#add(lying.across[at] * 2, { unit, shape, rows: 0, columns: at });
        }
        for (let at = first; at < lying.down.length; at++) {
          this.#add(lying.down[at] * 2 + 1, { unit, shape, rows: at, columns: 0 });
        }
      }
    });
  }

  #add(key: number, hook: Hook): void {
    if (!this.#hooks.get(key)?.push(hook)) this.#hooks.set(key, [hook]);
  }

  /** One of the shapes, at a position. */
  placement(shape: number, row: number, column: number): Placement {
    return { unit: this.units[this.owners[shape]], shape: this.shapes[shape], row, column };
  }

  /** Every way to run a word through a letter, downward or across. */
  hooks(letter: number, isDown: boolean): readonly Hook[] {
    return this.#hooks.get(letter * 2 + (isDown ? 1 : 0)) ?? NO_HOOKS;
  }

  /** For each letter that could be a crossing, the hooks that run across and those that run down. */
  meetings(): [readonly Hook[], readonly Hook[]][] {
    return [...this.#hooks].filter(([key]) => key % 2 === 0 && this.#hooks.has(key + 1))
      .map(([key, across]) => [across, this.#hooks.get(key + 1)!]);
  }

  /** The units in groups, between which no crossing is possible. */
  groups(): Unit[][] {
    const leaders = this.units.map((_, unit) => unit);
    const leaderOf = (unit: number): number => {
      while (leaders[unit] !== unit) unit = leaders[unit] = leaders[leaders[unit]];
      return unit;
    };
    for (const [across, down] of this.meetings()) {
      for (const { unit } of [...across, ...down]) leaders[leaderOf(unit)] = leaderOf(down[0].unit);
    }
    const groups = this.units.map((): Unit[] => []);
    this.units.forEach((unit, index) => groups[leaderOf(index)].push(unit));
    return groups.filter((group) => group.length > 0);
  }

  /**
   * No board has fewer pieces than this. A crossing joins two pieces at most, and uses up an across
   * and a down letter.
   */
  fewestPieces(): number {
    const crossings = this.meetings()
      .reduce((sum, [across, down]) => sum + Math.min(across.length, down.length), 0);
    return Math.max(this.groups().length, this.units.length - crossings);
  }
}
