/** Aligned tables for the terminal. @module */
import stringWidth from "string-width";
import { type Paint, PLAIN } from "./terminal.ts";

/** A column's heading, and the side that its cells keep to (left by default). */
export interface Column {
  readonly heading: string;
  readonly align?: "left" | "right";
}

/** Pads to a width in terminal cells, which colour codes and wide characters do not upset. */
export function pad(text: string, width: number, align: "left" | "right" = "left"): string {
  const gap = " ".repeat(Math.max(0, width - stringWidth(text)));
  return align === "left" ? text + gap : gap + text;
}

/** Lays out rows under their headings. Cells may be painted, and must already be printable. */
export function makeTable(
  columns: readonly Column[],
  rows: readonly (readonly string[])[],
  paint: Paint = PLAIN,
): string {
  const all = [columns.map(({ heading }) => paint(heading, "bold")), ...rows];
  const widths = columns.map((_, at) => Math.max(...all.map((row) => stringWidth(row[at] ?? ""))));
  return all
    .map((row) => columns.map(({ align }, at) => pad(row[at] ?? "", widths[at], align)))
    .map((cells) => cells.join("  ").trimEnd())
    .join("\n");
}
