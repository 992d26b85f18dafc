import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { startService } from "./harness.js";

// Needs Java, and `openapi-generator-cli` from PyPI on the PATH.
test("OpenAPI Generator's TypeScript client compiles, and gets an answer from every operation", async (t) => {
  const service = await startService();
  t.after(service.stop);
  const here = new URL(".", import.meta.url);
  const run = (command) => execSync(command, { cwd: here, encoding: "utf8" });
  rmSync(new URL("generated", here), { recursive: true, force: true });
  run("openapi-generator-cli generate -g typescript-fetch -i ../../openapi.yaml -o generated/api");
  // The generated imports have no file extensions, which Node takes only from CommonJS.
  run("npx --no -- tsc --strict --skipLibCheck --esModuleInterop --module commonjs --target es2022 --outDir generated/out client.ts");
  writeFileSync(new URL("generated/out/package.json", here), '{"type": "commonjs"}');
  const called = JSON.parse(run(`node generated/out/client.js ${service.url.slice(0, -1)}`));

  const { paths } = await (await fetch(`${service.url}openapi.json`)).json();
  const operations = Object.entries(paths).flatMap(([path, methods]) => Object.keys(methods).map((m) => `${m} ${path}`));
  assert.deepEqual(called.sort(), operations.sort());
});
