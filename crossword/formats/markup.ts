/** Published clues may be HTML. A board holds plain text. @module */
import { decodeHTMLStrict } from "entities/decode";
import { plainLine } from "../puzzle/fields.ts";

const TAG = /<\/?([a-z][a-z0-9]*)(\s[^<>]*)?\/?>/gi;
const SMALL_DIGITS = { sub: "₀₁₂₃₄₅₆₇₈₉", sup: "⁰¹²³⁴⁵⁶⁷⁸⁹" } as const;

/**
 * Text without its markup, as one line. What only looks like a tag, as in `List<String>`, is kept:
 * an element counts where it is closed, or needs no closing.
 */
export function withoutMarkup(html: string): string {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[a-z0-9]+(?=>)/g));
  const text = html
    .replace(
      /<(sub|sup)>(\d+)<\/\1>/g,
      (_, name: "sub" | "sup", digits: string) =>
        digits.replace(/\d/g, (digit) => SMALL_DIGITS[name][Number(digit)]),
    )
    .replace(TAG, (tag, typed: string, attributes = "") => {
      const name = typed.toLowerCase();
      if (name === "br") return " ";
      if (name === "img" && attributes) {
        return `[${/\balt="([^"]+)"/.exec(attributes)?.[1] ?? "picture"}]`;
      }
      return !closed.has(name) ? tag : ["p", "div", "li"].includes(name) ? " " : "";
    });
  return plainLine(decodeHTMLStrict(text));
}
