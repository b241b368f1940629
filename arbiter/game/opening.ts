import { judgeFragment, type Lexicon } from "../../ghost/rules.ts";
import { inputError } from "../../support/errors.ts";
import { quote } from "./explain.ts";

/**
 * Gives an opening in capitals.
 *
 * @throws {Failure} Where it is not letters, or a game would have ended within it.
 */
export function requireOpening(text: string, words: Lexicon, minLength: number): string {
  if (!/^[A-Za-z]*$/.test(text)) {
    throw inputError(`the opening ${quote(text)} must be letters from A to Z only.`);
  }
  const opening = text.toUpperCase();
  for (let length = 1; length <= opening.length; length++) {
    const fragment = opening.slice(0, length);
    const end = judgeFragment(fragment, words, minLength);
    const why = end === "word" ? `${fragment} is a word` : `no word starts with ${fragment}`;
    if (end) throw inputError(`the opening ${opening} cannot be played on: ${why}.`);
  }
  return opening;
}
