/** A teacher's list: rows of `answer,clue`, perhaps under a title and column headings. @module */
import type { Clued, Puzzle } from "../layout/layout.ts";
import { headingOf, plainTitle, readAnswer, readClue } from "./fields.ts";
import { type Findings, quoted } from "./findings.ts";
import { headerOf } from "./game_file.ts";
import { MAX_ENTRIES } from "./limits.ts";
import { readRows, type Row, textFrom, tooManyEntries } from "./rows.ts";

/** Column headings are looked for in this many rows at the top. */
const HEADING_ROWS = 5;

/** Reads a list. Each row becomes a word, the headings, a warning or a fault: none is just lost. */
export function parseWordList(text: string, title: string, findings: Findings): Puzzle {
  const rows = readRows(text, findings);
  if (!rows) return { title, words: [] };
  if (new Set(rows.map(headerOf).filter(Boolean)).size === 2) {
    findings.fault(
      undefined,
      'this is a game file already. Use "wordarena crossword layout" to see its board.',
    );
    return { title, words: [] };
  }
  const headed = rows.slice(0, HEADING_ROWS).findIndex((_, at) => isHeadings(rows, at));
  const hasTitle = rows.length > 1 && rows[0].cells.length === 1;
  const above = rows.slice(0, headed >= 0 ? headed : hasTitle ? 1 : 0);
  for (const row of above) {
    const shown = quoted(textFrom(row, 0));
    if (row !== rows[0]) findings.warn(row.line, `${shown} is above the headings, and is ignored.`);
    else {
      title = plainTitle(textFrom(row, 0));
      if (headed < 0 || row.cells.length > 1) {
        findings.warn(row.line, `${shown} is taken as the title, not as an answer.`);
      }
    }
  }
  const entries = rows.slice(headed >= 0 ? headed + 1 : above.length);
  const columns = headed >= 0
    ? rows[headed].cells.map(({ text }) => headingOf(text))
    : guessColumns(entries);
  const lines = new Map<string, number>();
  const words = entries.map((row): Clued => {
    const word = readWord(row, columns, findings);
    const answer = word.cells.join("");
    if (answer && lines.has(answer)) {
      findings.warn(
        row.line,
        `${quoted(answer)} is on line ${lines.get(answer)} too. Both are placed.`,
      );
    }
    lines.set(answer, row.line);
    return word;
  });
  if (words.length > MAX_ENTRIES) findings.fault(entries[MAX_ENTRIES].line, tooManyEntries());
  if (words.length === 0) findings.fault(undefined, "there are no words. Add rows of answer,clue.");
  return { title, words };
}

type Columns = readonly ReturnType<typeof headingOf>[];

/** Below other words, `word,definition` is likelier an entry; `answer,clue` is not. */
function isHeadings(rows: readonly Row[], at: number): boolean {
  const texts = rows[at].cells.map(({ text }) => text.toLowerCase());
  const names = texts.map(headingOf);
  const isFirst = rows.slice(0, at).every(({ cells }) => cells.length === 1);
  return names.includes("answer") && names.includes("clue") &&
    (isFirst || (texts.includes("answer") && texts.includes("clue")));
}

/** Rows that are all numbered have their answers in the second column. */
function guessColumns(rows: readonly Row[]): Columns {
  const isNumbered = rows.length > 1 &&
    rows.every(({ cells }, at) => cells.length > 2 && Number(cells[0].text) === at + 1);
  return isNumbered ? ["number", "answer", "clue"] : ["answer", "clue"];
}

function readWord(row: Row, columns: Columns, findings: Findings): Clued {
  // Unquoted commas in a clue push the later columns to the right.
  const clueAt = columns.indexOf("clue");
  const spill = Math.max(0, row.cells.length - columns.length);
  const answerAt = columns.indexOf("answer");
  const typed = row.cells[answerAt + (answerAt > clueAt ? spill : 0)]?.text ?? "";
  const answer = typed.replace(/\s/g, "");
  if (answer !== typed) {
    findings.warn(row.line, `${quoted(typed)} is placed without its spaces, as ${quoted(answer)}.`);
  }
  const clue = textFrom({ ...row, cells: row.cells.slice(0, clueAt + spill + 1) }, clueAt);
  if (/\n\S+[,;|\t]/.test(clue)) {
    findings.warn(
      row.line,
      "this clue's quotes take in the next line. If that is a word of its own, close the quote first.",
    );
  }
  return {
    cells: readAnswer(answer, row.line, findings),
    clue: readClue(clue, typed, row.line, findings),
  };
}
