// Drives one tab of the web build. The GUI is a single canvas, so taps use coordinates, and
// results are read from `localStorage` and from downloads.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { launchBrowser } from "./site.js";

export const PUZZLE_CODE = "A695506P7BA63A3W";
const TAP_POSITIONS = {
  worksheet: [518, 26], D1: [508, 205], C4: [378, 595],
  2: [750, 499], 3: [853, 499], hint: [666, 604], savePdf: [800, 682],
  phoneC4: [240, 370], phone3: [225, 452],
  classSection: [853, 90], chooseFile: [800, 474], useList: [925, 688], bannerButton: [960, 82],
  addChild: [690, 265], removeChild: [890, 265], keepHere: [690, 266],
};

const browser = await launchBrowser();
after(() => browser.close());

export async function openIsolatedTab(contextOptions) {
  return openTab(await browser.newContext({ viewport: { width: 1024, height: 720 }, hasTouch: true, locale: "en-GB", ...contextOptions }));
}

export async function openTab(context) {
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const waitForFrame = () => page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 400)));
  return {
    page, context, errors, waitForFrame,
    async waitUntilReady() {
      await page.waitForSelector("canvas");
      await waitForFrame();
    },
    async tap(...names) {
      for (const name of names) {
        await page.touchscreen.tap(...TAP_POSITIONS[name]);
        await waitForFrame();
        if (process.env.SCREENSHOT_DIRECTORY) await page.screenshot({ path: `${process.env.SCREENSHOT_DIRECTORY}/${Date.now()}-${name}.png` });
      }
    },
    readDocuments: (directory) => page.evaluate((prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix))
      .map((key) => JSON.parse(localStorage[key])), `cagewise/${directory}`),
    // `documents` maps each name in the store to its content.
    writeDocuments: (documents) => page.evaluate((entries) => {
      for (const [name, content] of entries) localStorage.setItem(`cagewise/${name}`, JSON.stringify(content));
    }, Object.entries(documents)),
    async downloadFile(name) {
      const download = page.waitForEvent("download");
      await this.tap(name);
      return readFileSync(await (await download).path());
    },
    async chooseFile(button, name, content) {
      const chooser = page.waitForEvent("filechooser");
      await this.tap(button);
      await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
      await waitForFrame();
    },
    // The button is disabled until the pack is planned, so it is tapped until a download starts.
    async savePdf() {
      const download = page.waitForEvent("download", { timeout: 60_000 });
      let isPending = true;
      download.catch(() => {}).then(() => { isPending = false; });
      while (isPending) await this.tap("savePdf");
      const pdf = readFileSync(await (await download).path(), "latin1");
      assert.ok(pdf.startsWith("%PDF"));
      return pdf.match(/\/Type\s*\/Page\b/g).length;
    },
  };
}
