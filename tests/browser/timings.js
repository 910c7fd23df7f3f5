// Times the web build in Chromium, as a Markdown table of milliseconds.
//
//     node tests/browser/timings.js
//
// It needs `assets/web/build`, a release build and the packages of this directory.
import { execFileSync } from "node:child_process";
import { launchBrowser, startServer } from "./site.js";

const PRESS_COUNT = 60;
const browser = await launchBrowser();
const site = await startServer();

function generatePuzzleWithAllNotes(size) {
  const puzzle = JSON.parse(execFileSync("target/release/cagewise", ["generate", "--size", size, "--level", "hard", "--seed", 1]));
  const notes = Array.from({ length: size }, (_, index) => index + 1);
  return { ...puzzle, notes: Object.fromEntries(puzzle.cages.flatMap((cage) => cage.cells).map((cell) => [cell, notes])) };
}

async function openPuzzle(size, locale, count) {
  // The resolution of a typical school Chromebook.
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale });
  await page.addInitScript((worksheet) => {
    localStorage["cagewise/worksheet.json"] = JSON.stringify(worksheet);
    window.longestTaskMs = 0;
    new PerformanceObserver((tasks) => { longestTaskMs = Math.max(longestTaskMs, ...tasks.getEntries().map((task) => task.duration)); })
      .observe({ type: "longtask" });
  }, { format: "cagewise-worksheet", version: 1, request: { size, level: "medium" }, count: `${count}` });
  const link = `${site.baseUrl}#${encodeURIComponent(JSON.stringify(generatePuzzleWithAllNotes(size)))}`;
  const startTime = Date.now();
  await page.goto(link);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("games")));
  const startupMs = Date.now() - startTime;
  await page.waitForTimeout(2000);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const getTaskMilliseconds = async () => 1e3 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  // Returns the page's task time in milliseconds from the start of `action` until it is idle.
  async function measureTaskTime(action) {
    const initialMs = await getTaskMilliseconds();
    await action();
    for (let previousMs = initialMs; ;) {
      await page.waitForTimeout(60);
      const currentMs = await getTaskMilliseconds();
      if (currentMs - previousMs < 1.5) return currentMs - initialMs;
      previousMs = currentMs;
    }
  }
  return { page, startupMs, measureTaskTime, measureKeyPress: (key) => measureTaskTime(() => page.keyboard.press(key)) };
}

async function formatFrameTimes({ measureKeyPress }, keys) {
  const times = [];
  for (let count = 0; count < PRESS_COUNT; count++) times.push(await measureKeyPress(keys[count % keys.length]));
  times.sort((a, b) => a - b);
  return `${Math.round(times[PRESS_COUNT / 2])} to ${Math.round(times.at(-1))}`;
}

async function measurePdfExport({ page, measureKeyPress, measureTaskTime }) {
  for (let count = 0; count < 5; count++) await measureKeyPress("Tab");
  await page.evaluate(() => { longestTaskMs = 0; });
  const previewMs = await measureKeyPress("Enter");
  const download = page.waitForEvent("download");
  const saveMs = await measureTaskTime(() => page.mouse.click(1080, 730));
  await download;
  return [Math.round(previewMs + saveMs), await page.evaluate(() => longestTaskMs)];
}

console.log("| | Playable | Key press | Hint | Projector | PDF of 1 | PDF of 1,000 | Its longest pause |\n|---|" + "--:|".repeat(7));
for (const [size, locale] of [[4, "en"], [4, "ja"], [9, "en"], [9, "ja"]]) {
  const tab = await openPuzzle(size, locale, 1);
  const playTimes = await formatFrameTimes(tab, ["ArrowRight", "ArrowDown", "3", "Control+z", "ArrowLeft"]);
  const hintTimes = await formatFrameTimes(tab, ["ArrowUp", "Shift+H", "h", "h", "h", "Escape"]);
  await tab.measureKeyPress("F5");
  const projectorTimes = await formatFrameTimes(tab, ["PageDown"]);
  const [singlePuzzleMs] = await measurePdfExport(await openPuzzle(size, locale, 1));
  const thousandPuzzleTimes = await measurePdfExport(await openPuzzle(size, locale, 1000));
  console.log(`| ${[`${size}×${size}, ${locale}`, tab.startupMs, playTimes, hintTimes, projectorTimes, singlePuzzleMs, ...thousandPuzzleTimes].join(" | ")} |`);
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
