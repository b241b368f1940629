import assert from "node:assert/strict";
import { posix } from "node:path";
import { filesUnder } from "../../scripts/build/project.ts";
import { PAGES, parsePage, readPage } from "./pages.ts";

/** What a link leads to, from the top of the checkout. Nothing where it leads to another site. */
function targetOf(page, href) {
  if (/^[a-z]+:/.test(href)) return undefined;
  const [path, anchor] = href.split("#").map(decodeURIComponent);
  return { file: path ? posix.join(posix.dirname(page), path).replace(/\/$/, "") : page, anchor };
}

function faultsOf(page, { links }) {
  return links.flatMap(({ type, text, href }) => {
    if (type === "image" && text === "") return [`${href}: the picture has no description`];
    const target = targetOf(page, href);
    if (!target) return [];
    const { file, anchor } = target;
    if (file.startsWith("..") || filesUnder(file).length === 0) return [`${href}: no such file`];
    const isLost = anchor && file.endsWith(".md") && !readPage(file).anchors.includes(anchor);
    return isLost ? [`${href}: no such heading`] : [];
  });
}

for (const page of PAGES) {
  Deno.test(`the links and pictures of ${page} lead somewhere`, () => {
    assert.deepEqual(faultsOf(page, readPage(page)), []);
  });
}

Deno.test("a lost file, a lost heading and a picture with no description are found", () => {
  const page = parsePage(`[fine](../README.md#wordarena) [fine](../examples/)

| Table |
| --- |
| [a](gone.md) [b](../README.md#gone) ![](../LICENSE) <img src="gone.png"> |`);
  assert.deepEqual(faultsOf("docs/new.md", page), [
    "gone.md: no such file",
    "../README.md#gone: no such heading",
    "../LICENSE: the picture has no description",
    "gone.png: no such file",
  ]);
});

Deno.test("every picture is shown on some page", () => {
  const shown = PAGES.flatMap((page) =>
    readPage(page).links.map(({ href }) => targetOf(page, href)?.file)
  );
  assert.deepEqual(filesUnder("docs/images").filter((file) => !shown.includes(file)), []);
});
