// The release binary on a free loopback port, and a browser to point at it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { chromium, firefox } from "playwright-core";

const BINARY = process.env.BINARY ?? fileURLToPath(new URL("../../target/release/perfect-play", import.meta.url));

export async function startService(...flags) {
  const child = spawn(BINARY, ["--port=0", ...flags], { stdio: ["ignore", "ignore", "pipe"] });
  const [line] = await once(createInterface(child.stderr), "line");
  return { url: `${line.match(/http:\/\/\S+/)[0]}/`, stop: () => child.kill("SIGKILL") };
}

export async function startServer(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close().closeAllConnections() };
}

function findProgram(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return paths.find(existsSync);
}

/**
 * Chromium, or Firefox if `BROWSER_NAME=firefox`. `BROWSER_PATH` names a program that is not on the PATH.
 * Firefox saves files in the folder `downloads`.
 */
export function startBrowser(downloads = tmpdir()) {
  const { BROWSER_NAME: name, BROWSER_PATH: path } = process.env;
  // This channel drives an ordinary Firefox, by WebDriver BiDi. Playwright's default needs its own patched build.
  // Playwright's version is pinned, because 1.66 sends a command that Firefox ESR does not have.
  if (name === "firefox") {
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: path ?? findProgram("firefox-esr", "firefox"),
      downloadsPath: downloads,
    });
  }
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({ executablePath: path ?? findProgram("chromium"), args });
}
