// Runs the JavaScript of docs/api.md against the service.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { startService } from "./harness.js";

const service = await startService();
after(service.stop);

const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const blocks = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
const source = blocks.join("\n").replaceAll("http://localhost:8080/", service.url);
const { play } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

test("the manual's opponent wins as fast as it can, and loses as slowly", async () => {
  let turns = 0;
  const best = (options) => (turns++, options[0]);
  assert.deepEqual([await play(100, "1,3,5", best), turns], ["I win.", 17]);
  turns = 0;
  assert.deepEqual([await play(9, "squares", best), turns], ["You win.", 1]);
  assert.equal(await play(9, "squares", (options) => options.at(-1)), "I win.");
  await assert.rejects(play(9, "sqares", best), /families/);
});
