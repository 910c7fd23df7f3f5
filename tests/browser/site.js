// Launches Chromium, and serves the built site without HTTP compression.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "playwright-core";

export const TARGET_DIRECTORY = new URL("../../target/", import.meta.url);

export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update"] });
}

// Serves the site at `/`, and a second copy with another build hash at `/other/`.
// `site.getInjectedFailure(url)` can return an HTTP status to respond with, or "stall".
export async function startServer() {
  const site = { sentByteCount: 0, getInjectedFailure: () => undefined };
  const server = createServer((request, response) => {
    const failure = site.getInjectedFailure(request.url);
    if (failure === "stall") return;
    const name = request.url.replace(/^\/(other\/)?/, "") || "index.html";
    const path = new URL(`site/${name}`, TARGET_DIRECTORY);
    if (failure || !existsSync(path)) return response.writeHead(failure ?? 404).end();
    let body = readFileSync(path);
    if (request.url === "/other/offline.js") body = body.toString().replace('BUILD_HASH = "', "$&other");
    const type = { html: "text/html", js: "text/javascript" }[name.split(".").pop()] ?? "application/octet-stream";
    if (request.headers["if-none-match"]) return response.writeHead(304).end();
    site.sentByteCount += body.length;
    response.writeHead(200, { "Content-Type": type, ETag: '"1"' }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return Object.assign(site, {
    baseUrl: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  });
}
