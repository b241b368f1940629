/** Random word lists, and Ghost solved the slow way over them. */
import * as fc from "fast-check";

/** Short words of few letters, so that they share prefixes and endings. */
export const smallLists = fc.array(
  fc.string({ unit: fc.constantFrom("A", "B", "C", "Z"), minLength: 1, maxLength: 8 }),
  { minLength: 1, maxLength: 40, size: "max" },
);

/** Every prefix of the words, with the empty one. */
export function prefixesOf(words) {
  return [...new Set(words.flatMap((w) => [...w, ""].map((_, length) => w.slice(0, length))))];
}

/** Ghost by its definition, with no index and no memory. */
export function bruteForce(list, minLength, shortWords = "keep") {
  const words = list.filter((word) => shortWords === "keep" || word.length >= minLength);
  const loses = (fragment) =>
    !words.some((word) => word.startsWith(fragment)) ||
    (fragment.length >= minLength && words.includes(fragment));
  const safe = (fragment) =>
    loses(fragment) ? [] : [..."ABCZ"].filter((letter) => !loses(fragment + letter));
  const winning = (fragment) => safe(fragment).filter((l) => winning(fragment + l).length === 0);
  const movesLeft = (fragment) => {
    const after = (letters) => letters.map((letter) => movesLeft(fragment + letter));
    const wins = winning(fragment);
    return 1 + (wins.length ? Math.min(...after(wins)) : Math.max(0, ...after(safe(fragment))));
  };
  return { loses, safe, winning, movesLeft };
}
