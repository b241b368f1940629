/** The marks that Canvas, Moodle and browsers put on the names of downloaded files. @module */
import type { Owner } from "./types.ts";

/** A file or folder's name, taken apart. */
export interface PlatformName {
  /** The name as the student wrote it. Empty for Moodle's folder of one student's files. */
  readonly original: string;
  /** The same, but with Canvas's `-2` left on: it may be the student's own. */
  readonly numbered: string;
  readonly owner?: Required<Owner>;
  /** Higher for a later upload. */
  readonly upload: number;
}

const CANVAS = /^([^\p{Lu}\s]+?)_(?:(?:LATE|late)_)?(\d+)_(\d+)_(.+)$/u;
const MOODLE = /^(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$/;
const CANVAS_COPY =
  /(?<=.)(?:-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})?(?:-\d{1,3})?(?=(?:\.\w+)?$)/;
const BROWSER_COPY = /(?<=\S) ?\(\d{1,3}\)(?=(?:\.\w+)?$)/;

/**
 * Takes a name apart. `smithjo_LATE_123_456_Team1-2.jar` is `Team1.jar` from smithjo, whose id is
 * 123; so is `Jo Smith_123_assignsubmission_file_Team1 (1).jar`, from Jo Smith.
 */
export function parsePlatformName(name: string): PlatformName {
  name = name.normalize("NFC");
  const moodle = MOODLE.exec(name);
  if (moodle) {
    const [, student, studentId, numbered = ""] = moodle;
    const original = numbered.replace(BROWSER_COPY, "");
    return { original, numbered, owner: { student, studentId }, upload: 0 };
  }
  const canvas = CANVAS.exec(name);
  // A student's own `ghost_2025_10_final.py` has the same shape.
  if (canvas && !/^20\d\d_\d\d?$/.test(`${canvas[2]}_${canvas[3]}`)) {
    const [, student, studentId, upload, numbered] = canvas;
    const original = numbered.replace(BROWSER_COPY, "").replace(CANVAS_COPY, "").replace(
      BROWSER_COPY,
      "",
    );
    return { original, numbered, owner: { student, studentId }, upload: Number(upload) };
  }
  return { original: name.replace(BROWSER_COPY, ""), numbered: name, upload: 0 };
}
