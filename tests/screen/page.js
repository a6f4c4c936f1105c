// Serves dist/ from a sub-folder on the loopback address, and starts Chromium.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { chromium } from "playwright-core";

export const DIST = new URL("../../dist/", import.meta.url);

export async function serve() {
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    // As on the plainest of hosts, only HTML gets a content type.
    if (path.endsWith(".html")) response.setHeader("content-type", "text/html");
    if (path === "/embed.html") {
      response.end(`<link rel="icon" href="data:,"><body style="margin:0">
        <iframe src="some/folder/index.html?paused" width="800" height="600" style="border:0"></iframe>`);
    } else {
      const file = await readFile(new URL(path.replace("/some/folder/", ""), DIST)).catch(() => null);
      response.writeHead(file ? 200 : 404).end(file);
    }
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

export function launchChromium(...args) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
}
