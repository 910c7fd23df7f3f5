// The web build in real Chromium: play, lessons and PDF export.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLE_CODE, openIsolatedTab } from "./page.js";
import { TARGET_DIRECTORY, startServer } from "./site.js";

test("linked puzzle supports input, hints, persistence and PDF export, online and offline", async () => {
  const site = await startServer();
  const { baseUrl } = site;
  const tab = await openIsolatedTab();
  const requestedUrls = [];
  tab.page.on("request", (request) => requestedUrls.push(request.url()));
  const startTime = Date.now();
  await tab.page.goto(`${baseUrl}#${PUZZLE_CODE}`);
  await tab.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("games")));
  console.log(`First visit: ${site.sentByteCount} bytes, playable after ${Date.now() - startTime} ms`);
  assert.ok(requestedUrls.some((url) => url.endsWith("NotoSans-Regular.ttf.bin")));
  assert.ok(!requestedUrls.some((url) => /SC|JP/.test(url)));
  await tab.page.evaluate(() => navigator.serviceWorker.ready);

  for (const [moveCount, cell, digit] of [[1, "D1", 2], [2, "C4", 3]]) {
    await tab.waitUntilReady();
    await tab.tap(cell, digit, "hint");
    await tab.page.reload();
    await tab.waitUntilReady();
    const [game, ...otherGames] = await tab.readDocuments("games");
    assert.deepEqual([game.puzzle, game.now, game.moves[moveCount], otherGames], [PUZZLE_CODE, moveCount, { [cell]: { digit } }, []]);
    assert.ok(Object.keys(game.log.helped).length >= moveCount);
    await tab.tap("worksheet");
    assert.equal(await tab.savePdf(), 2);
    site.stop();
    await tab.page.goto("about:blank");
    await tab.page.goto(`${baseUrl}#${PUZZLE_CODE}`);
  }
  assert.deepEqual([tab.errors, requestedUrls.filter((url) => !url.includes(baseUrl))], [[], []]);
});

test("board and keypad accept taps in a phone viewport", async () => {
  const tab = await openIsolatedTab({ viewport: { width: 375, height: 700 }, deviceScaleFactor: 2, isMobile: true });
  await tab.page.goto(`${(await startServer()).baseUrl}#${PUZZLE_CODE}`);
  await tab.waitUntilReady();
  await tab.tap("phoneC4", "phone3");
  assert.deepEqual((await tab.readDocuments("games"))[0].moves[1], { C4: { digit: 3 } });
});

test("single-file build presents a lesson and exports a class pack offline", async () => {
  const tab = await openIsolatedTab();
  await tab.context.setOffline(true);
  await tab.page.goto(new URL("cagewise.html", TARGET_DIRECTORY).href);
  await tab.waitUntilReady();
  await tab.page.evaluate(() => { window.isSamePage = true; });
  await tab.page.keyboard.press("F5");
  await tab.waitForFrame();
  for (let slide = 0; slide < 40; slide++) await tab.page.keyboard.press("PageDown", { delay: 30 });
  await tab.waitForFrame();
  assert.deepEqual((await tab.readDocuments("profiles"))[0].lessons_done, []);
  assert.ok(await tab.page.evaluate(() => document.fullscreenElement !== null));
  assert.ok(await tab.page.evaluate(() => window.isSamePage));
  await tab.page.keyboard.press("Escape");
  await tab.waitForFrame();

  await tab.tap("worksheet", "classSection");
  await tab.chooseFile("chooseFile", "class.csv", "name,language\nAnn,en\n山田 花子,ja\nليلى,ar\n");
  await tab.tap("useList");
  assert.equal(await tab.savePdf(), 5);
  assert.deepEqual(tab.errors, []);
});
