/** Reading the manual as GitHub does. */
import { join } from "node:path";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { filesUnder, ROOT } from "../../scripts/build/project.ts";

/** Every page, from the top of the checkout. */
export const PAGES = filesUnder("README.md", "docs").filter((file) => file.endsWith(".md"));

export function readPage(page) {
  return parsePage(Deno.readTextFileSync(join(ROOT, page)));
}

/**
 * A page's `anchors`, `links` and code `blocks`. A block's `mark` is the HTML comment just before
 * it, if there is one.
 */
export function parsePage(markdown) {
  const slugger = new GithubSlugger();
  const page = { anchors: [], links: [], blocks: [] };
  let mark;
  marked.walkTokens(marked.lexer(markdown), (token) => {
    const { type, text, href, lang } = token;
    if (type === "heading") page.anchors.push(slugger.slug(plainText(token)));
    if (type === "link" || type === "image") page.links.push({ type, text, href });
    if (type === "code") page.blocks.push({ language: lang ?? "", text, mark });
    if (type === "html") {
      for (const [, href] of text.matchAll(/\b(?:src|href)="([^"]*)"/g)) {
        page.links.push({ type: "link", text, href });
      }
    }
    if (type !== "space") {
      mark = type === "html" ? /<!--(.*?)-->/s.exec(text)?.[1].trim() : undefined;
    }
  });
  return page;
}

function plainText({ tokens, text }) {
  return tokens ? tokens.map(plainText).join("") : text;
}
