// Prints the constants that host.js and offline.js take from the font manifest and the translations.
import { readFileSync, readdirSync } from "node:fs";

const root = new URL("../../", import.meta.url);
const readText = (path) => readFileSync(new URL(path, root), "utf8");
const faces = JSON.parse(readText("assets/fonts/manifest.json")).flatMap((family) => family.faces);
const readMessage = (language, id) => readText(`i18n/${language}/storage.ftl`).match(`(?m:^${id} = (.+)$)`)[1];

const constants = {
  ALL_FONTS: faces.map((face) => face.file),
  FIRST_FONTS: faces.filter((face) => face.preload).map((face) => face.file),
  LOAD_ERROR_MESSAGES: Object.fromEntries(readdirSync(new URL("i18n", root))
    .map((language) => [language, readMessage(language, "web-load-failed")])),
};
for (const [name, value] of Object.entries(constants)) console.log(`const ${name} = ${JSON.stringify(value)};`);
