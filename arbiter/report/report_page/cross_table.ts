/** Who beat whom. A large class is shown a block at a time. @module */
import { element } from "../../../support/web/dom.ts";
import type { CrossTable } from "../page_data.ts";
import { labelled, scroller, selectOf } from "./controls.ts";

/** The most teams that are shown at once, and the size of a block where there are more. */
const [WHOLE, BLOCK] = [40, 30];
/** Up to this many columns have room for their teams' names. */
const MOST_NAMED = 8;

/** Fills `place`. `onChoose` is told of a click on a cell. */
export function showCrossTable(
  place: HTMLElement,
  teams: readonly string[],
  { ranks, wins, forfeits }: CrossTable,
  onChoose: (team: number, rival: number) => void,
): void {
  const blocks: number[][] = [];
  const size = teams.length > WHOLE ? BLOCK : WHOLE;
  for (const at of teams.keys()) (blocks[Math.floor(at / size)] ??= []).push(at);
  const choices = blocks.map((block, at) =>
    [at, `Places ${block[0] + 1} to ${block[0] + block.length}`] as const
  );
  const [rowBlock, columnBlock] = [selectOf(choices), selectOf(choices)];
  const table = element("table", { class: "cross" });

  const cellOf = (team: number, rival: number): HTMLElement => {
    if (team === rival) return element("td", { class: "self" });
    const won = wins[team][rival];
    const lost = wins[rival][team] + (forfeits[`${team},${rival}`] ?? 0);
    if (won + lost === 0) return element("td");
    const cell = element("td", {
      class: won > lost ? "ahead" : won < lost ? "behind" : "level",
      style: `--lead:${Math.abs(won - lost) / (won + lost)}`,
      title: `${teams[team]} won ${won} and lost ${lost} against ${teams[rival]}`,
    }, `${won}–${lost}`);
    cell.addEventListener("click", () => onChoose(team, rival));
    return cell;
  };
  const draw = (): void => {
    const [rows, columns] = [rowBlock, columnBlock].map(({ value }) => blocks[Number(value)] ?? []);
    const headings = columns.map((at) =>
      element(
        "th",
        { scope: "col", title: teams[at] },
        `${ranks[at]}`,
        " ",
        element("bdi", { class: teams.length > MOST_NAMED ? "spoken" : "minor" }, teams[at]),
      )
    );
    const lines = rows.map((team) => {
      const name = [element("small", {}, `${ranks[team]}`), " ", element("bdi", {}, teams[team])];
      const cells = columns.map((rival) => cellOf(team, rival));
      return element("tr", {}, element("th", { scope: "row" }, ...name), ...cells);
    });
    table.classList.toggle("dense", columns.length > 16);
    table.replaceChildren(
      element("thead", {}, element("tr", {}, element("th", { scope: "col" }, "Team"), ...headings)),
      element("tbody", {}, ...lines),
    );
  };

  const filters = element(
    "div",
    { class: "filters", hidden: blocks.length < 2 },
    labelled("Rows", rowBlock),
    labelled("Columns", columnBlock),
  );
  filters.addEventListener("change", draw);
  draw();
  place.replaceChildren(filters, scroller("Results by opponent", table));
}
