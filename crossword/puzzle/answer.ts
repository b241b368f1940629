/** Answers in one form, so that letter case and Unicode form never decide a guess. @module */

/**
 * Text as a board holds it: composed capitals, with ligatures and full-width letters spelled
 * plainly, one kind of apostrophe, and none of the invisible characters that pasting brings along.
 */
export function inCapitals(text: string): string {
  return text.replace(/[\u00ad\u200b\u200e\u200f\u2060\ufe0f]/gu, "")
    .replace(/[\u2018\u2019\u02bc]/g, "'")
    // Through lower case first, so that both ß and ẞ become SS.
    .normalize("NFKC").toLowerCase().toUpperCase().normalize("NFC");
}

/** An answer's cells: one character each, with any accents that do not compose. */
export function cellsOf(answer: string): string[] {
  return inCapitals(answer).match(/.[\p{M}\p{Cf}]*/gsu) ?? [];
}

/** Whether a guess is the answer. Spaces do not count, so `ice cream` is `ICECREAM`. */
export function isAnswer(guess: string, answer: string): boolean {
  const bare = (text: string): string => inCapitals(text).replace(/\s/g, "");
  return bare(guess) === bare(answer);
}
