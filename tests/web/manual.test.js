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
const { play, parseExactly } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

test("the manual's opponent wins as fast as it can, and loses as slowly", async () => {
  let turns = 0;
  const best = (options) => (turns++, options[0]);
  assert.deepEqual([await play(100, "1,3,5", best), turns], ["I win.", 17]);
  turns = 0;
  assert.deepEqual([await play(9, "squares", best), turns], ["You win.", 1]);
  assert.equal(await play(9, "squares", (options) => options.at(-1)), "I win.");
  await assert.rejects(play(9, "sqares", best), /families/);
});

test("the manual's parser keeps every digit, and leaves strings alone", async () => {
  const huge = 10n ** 30n + 1n;
  const reply = await fetch(`${service.url}stones?n=${huge}&moves=1..&rule=normal`);
  const answer = parseExactly(await reply.text());
  assert.deepEqual([answer.n, answer.winning_moves, answer.best_move], [`${huge}`, [`${huge}`], `${huge}`]);
  assert.deepEqual(parseExactly('["a \\" 12", 3, null]'), ['a " 12', "3", null]);
});
