/** Noticing that the machine has more to do than it has cores for. @module */
import { makeDuration } from "../../../support/wording.ts";
import { systemText } from "./machine.ts";

/** One look at the machine. */
export interface Glance {
  /** Threads that want a core, for each core of the whole machine. */
  readonly demand: number;
  /** How long after its time this look came. */
  readonly lateMs: number;
}

const PERIOD_MS = 1000;
const GLANCES = 5;
/** Before any game, all demand is other programs'. Later, starting JVMs alone reach about 4. */
const MOST_DEMAND = { before: 1.5, during: 6 } as const;

/** The signs of overload in the latest glances, as a clause. The first glance precedes all games. */
export function signsOfOverload(
  glances: readonly Glance[],
  timeLimitMs: number,
): string | undefined {
  const waiting = (demand: number): string => `${Math.round(demand)} threads want each core`;
  const [{ demand, lateMs }] = glances.slice(-1);
  if (glances.length === 1) return demand > MOST_DEMAND.before ? waiting(demand) : undefined;
  if (lateMs > Math.max(250, timeLimitMs / 10)) {
    return `the arbiter was held up for ${makeDuration(lateMs)}`;
  }
  const least = Math.min(...glances.slice(-GLANCES).map(({ demand }) => demand));
  return glances.length > GLANCES && least > MOST_DEMAND.during ? waiting(least) : undefined;
}

/** Calls `report` the first time that the machine seems overloaded. Gives a function that stops. */
export function watchLoad(timeLimitMs: number, report: (signs: string) => void): () => void {
  // A container sees the whole machine's load, so the whole machine's cores are its measure.
  const cores = systemText("/proc/stat").match(/^cpu\d/gm)?.length ?? navigator.hardwareConcurrency;
  let glances: Glance[] = [];
  let due = performance.now();
  const glance = (): void => {
    const runnable = /(\d+)\//.exec(systemText("/proc/loadavg"));
    const demand = (runnable ? Number(runnable[1]) - 1 : Deno.loadavg()[0]) / cores;
    glances = [...glances.slice(-GLANCES), { demand, lateMs: performance.now() - due }];
    due = performance.now() + PERIOD_MS;
    const signs = signsOfOverload(glances, timeLimitMs);
    if (signs === undefined) return;
    clearInterval(timer);
    report(signs);
  };
  const timer = setInterval(glance, PERIOD_MS);
  glance();
  return () => clearInterval(timer);
}
