// Browser storage: several tabs, an exceeded quota, the single-file build, and fonts that fail to load.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLE_CODE, openTab, openIsolatedTab } from "./page.js";
import { TARGET_DIRECTORY, startServer } from "./site.js";

const [ANN_ID, BO_ID, CLASS_ID] = [1, 2, 3].map((number) => `065b000000000000000${number}`);
const createDocument = (format, content) => ({ format: `cagewise-${format}`, version: 1, ...content });
const createClass = (names) => createDocument("class", { id: CLASS_ID, name: "5b", children: names.map((name) => ({ name })) });
const createClassFiles = (names) => ({
  [`classes/${CLASS_ID}.json`]: createClass(names),
  "worksheet.json": createDocument("worksheet", { class: CLASS_ID }),
});

async function loadApp(tab, url, documents) {
  if (documents) {
    await tab.page.goto(new URL("host.js", url).href);
    await tab.writeDocuments(documents);
  }
  await tab.page.goto(url);
  await tab.waitUntilReady();
  return tab;
}

test("reloaded tab restores its own player", async () => {
  const url = `${(await startServer()).baseUrl}#${PUZZLE_CODE}`;
  const first = await loadApp(await openIsolatedTab(), url, {
    [`profiles/${ANN_ID}.json`]: createDocument("profile", { id: ANN_ID, name: "Ann", games: {} }),
    [`profiles/${BO_ID}.json`]: createDocument("profile", { id: BO_ID, name: "Bo", games: {} }),
    "settings.json": createDocument("settings", { player: ANN_ID }),
  });
  const second = await loadApp(await openTab(first.context), url, { "settings.json": createDocument("settings", { player: BO_ID }) });
  await first.page.reload();
  await first.waitUntilReady();
  await first.tap("D1", 2);
  await second.tap("C4", 3);
  const cellsByName = Object.fromEntries((await first.readDocuments("profiles"))
    .map(({ name, games }) => [name, Object.values(games).flatMap((game) => game.uses.freebie.alone)]));
  assert.deepEqual(cellsByName, { Ann: ["D1"], Bo: ["C4"] });
});

test("class edits from two tabs are merged after one tab closes", async () => {
  const { baseUrl } = await startServer();
  const first = await loadApp(await openIsolatedTab(), baseUrl, createClassFiles(["Ada", "Ben"]));
  const second = await loadApp(await openTab(first.context), baseUrl);
  for (const tab of [first, second]) await tab.tap("worksheet", "classSection");
  await first.tap("removeChild");
  await first.page.close();
  await second.tap("addChild");
  assert.deepEqual((await second.readDocuments("classes"))[0].children.map((student) => student.name), ["Ben", ""]);
});

test("with the quota exceeded, a backup includes unsaved moves and unload requires confirmation", async () => {
  const tab = await openIsolatedTab();
  await tab.page.addInitScript(() => {
    navigator.storage.persist = async () => { window.wasPersistCalled = true; };
  });
  await loadApp(tab, `${(await startServer()).baseUrl}#${PUZZLE_CODE}`);
  await tab.tap("C4", 3);
  assert.ok(await tab.page.evaluate(() => window.wasPersistCalled));
  await tab.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch (error) {
        if (error.name !== "QuotaExceededError") throw error;
      }
    }
  });
  await tab.tap("D1", 2);
  assert.equal((await tab.readDocuments("games"))[0].moves.length, 2);
  const { files } = JSON.parse(await tab.downloadFile("bannerButton"));
  const [, game] = Object.entries(files).find(([name]) => name.startsWith("games/"));
  assert.deepEqual(JSON.parse(game).moves[2], { D1: { digit: 2 } });
  const dialog = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  assert.equal((await dialog).type(), "beforeunload");
});

test("single-file build stores a class only with consent", async () => {
  const tab = await loadApp(await openIsolatedTab(), new URL("cagewise.html", TARGET_DIRECTORY).href);
  await tab.tap("worksheet", "classSection");
  await tab.chooseFile("chooseFile", "5b.json", JSON.stringify(createClass(["Ada", "Ben"])));
  assert.equal(await tab.savePdf(), 3);
  assert.ok(!(await tab.page.evaluate(() => JSON.stringify(localStorage))).includes("Ada"));
  await tab.tap("keepHere");
  assert.deepEqual((await tab.readDocuments("classes"))[0].children.map((student) => student.name), ["Ada", "Ben"]);
});

test("a pack is not saved until its font has loaded", async () => {
  const site = await startServer();
  const requestedUrls = [];
  site.getInjectedFailure = (url) => (requestedUrls.push(url), url.includes("KR") ? 503 : undefined);
  const tab = await loadApp(await openIsolatedTab({ serviceWorkers: "block" }), site.baseUrl, createClassFiles(["김민준", "Ben"]));
  let downloadCount = 0;
  tab.page.on("download", () => downloadCount++);
  await tab.tap("worksheet", "savePdf", "savePdf");
  assert.deepEqual([downloadCount, await tab.readDocuments("packs")], [0, []]);
  assert.deepEqual(requestedUrls.filter((url) => /KR|TC|SC|JP|Thai/.test(url)), ["/fonts/NotoSansKR.ttf.bin"]);
  site.getInjectedFailure = () => undefined;
  await tab.tap("bannerButton");
  assert.equal(await tab.savePdf(), 3);
});
