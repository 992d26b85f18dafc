// Follows the manual's own links, to files and to the headings in them.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import GithubSlugger from "github-slugger";
import { marked } from "marked";

const ROOT = new URL("../../", import.meta.url);
const PAGES = ["", "docs/"].flatMap((folder) =>
  readdirSync(new URL(folder, ROOT)).flatMap((name) => (name.endsWith(".md") ? folder + name : [])),
);

/** A page's links and pictures, and the anchors that GitHub gives its headings. */
function readPage(url) {
  const slugger = new GithubSlugger();
  const page = { links: [], anchors: [] };
  marked.walkTokens(marked.lexer(readFileSync(url, "utf8")), ({ type, href, text }) => {
    if (type === "link" || type === "image") page.links.push(href);
    if (type === "heading") page.anchors.push(slugger.slug(text));
  });
  return page;
}

function leadsSomewhere(target) {
  if (target.protocol !== "file:") return true;
  const anchor = decodeURIComponent(target.hash.slice(1));
  return existsSync(target) && (!anchor || readPage(target).anchors.includes(anchor));
}

test("every link within the manual leads to a file, and to a heading if it names one", () => {
  const links = PAGES.flatMap((name) => readPage(new URL(name, ROOT)).links.map((href) => [name, href]));
  assert.ok(links.length > PAGES.length);
  assert.deepEqual(
    links.filter(([name, href]) => !leadsSomewhere(new URL(href, new URL(name, ROOT)))),
    [],
  );
});
