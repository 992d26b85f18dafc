import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";

import { startService } from "./harness.js";

test("a TypeScript client generated from openapi.yaml compiles, and gets answers from both games", async (t) => {
  const service = await startService();
  t.after(service.stop);
  const run = (command) => execSync(command, { cwd: new URL(".", import.meta.url), encoding: "utf8" });
  run("npx --no -- openapi-typescript ../../openapi.yaml --output generated/schema.d.ts");
  run("npx --no -- tsc --strict --skipLibCheck --module nodenext --target es2022 --outDir generated client.ts");
  const expected = { moves: [9], winner: "second", items: ["Ollie wins.", "invalid_input"], field: "rule" };
  assert.deepEqual(JSON.parse(run(`node generated/client.js ${service.url}`)), expected);
});
