// Startup of the web build with a failing server or a malformed link.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLE_CODE, openIsolatedTab } from "./page.js";
import { startServer } from "./site.js";

async function installServiceWorker(tab, baseUrl) {
  await tab.page.goto(baseUrl);
  await tab.page.waitForFunction((scope) => navigator.serviceWorker.controller?.scriptURL === `${scope}offline.js`, baseUrl);
}

test("two deployments on one origin start from cache while the server returns 503 or stalls", async () => {
  const site = await startServer();
  const tab = await openIsolatedTab();
  const baseUrls = [site.baseUrl, `${site.baseUrl}other/`];
  for (const baseUrl of baseUrls) await installServiceWorker(tab, baseUrl);
  for (const failure of [503, "stall"]) {
    site.getInjectedFailure = () => failure;
    for (const baseUrl of baseUrls) {
      await tab.page.goto(baseUrl);
      await tab.page.waitForSelector("canvas", { timeout: 15_000 });
    }
  }
  assert.deepEqual(tab.errors, []);
  await tab.context.close();
  site.stop();
});

test("a link that ends in a percent sign opens its puzzle", async () => {
  const tab = await openIsolatedTab();
  await tab.page.goto(`${(await startServer()).baseUrl}#${PUZZLE_CODE}%`);
  await tab.page.waitForFunction((code) => Object.values(localStorage).some((text) => text.includes(code)), PUZZLE_CODE);
  assert.deepEqual(tab.errors, []);
});

test("failed first load displays a localized error", async () => {
  const site = await startServer();
  site.getInjectedFailure = (url) => (url.endsWith("cagewise.bin") ? 503 : undefined);
  const tab = await openIsolatedTab({ locale: "de-AT" });
  await tab.page.goto(site.baseUrl);
  assert.match(await tab.page.getByRole("alert").textContent(), /nicht geladen/);
});
