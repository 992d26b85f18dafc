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

const best = (options) => options[0];

test("the manual's opponent plays every game of piles perfectly", async () => {
  for (const [route, rules, won, lost] of [
    ["stones/piles/analysis", { moves: "1..", rule: "normal" }, [3, 4, 5], [1, 2, 3]],
    ["splitting", { game: "kayles" }, [5], [4, 4]],
    ["race", { target: 77, moves: "+1,*2" }, [7, 31], [7, 30]],
    ["custom", { game: "wythoff" }, [4, 5], [3, 5]],
  ]) {
    assert.equal(await play(route, rules, won, best), "You win.", route);
    assert.equal(await play(route, rules, lost, best), "I win.", route);
  }
});

test("it takes the win that a poor move gives it, and passes on a refusal", async () => {
  const squares = { moves: "squares", rule: "normal" };
  assert.equal(await play("stones/piles/analysis", squares, [9], (options) => options.at(-1)), "I win.");
  await assert.rejects(play("stones/piles/analysis", { ...squares, moves: "sqares" }, [9], best), /families|family/);
});
