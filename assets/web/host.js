// The browser APIs that the WebAssembly module imports; see src/app/platform/browser.rs.
// The build prepends the output of constants.mjs.

const STORAGE_PREFIX = "cagewise/";
// A download fails once the server has sent nothing for this long.
const STALL_TIMEOUT_MS = 20_000;
const preloadedFonts = {};
const fetchedFontPaths = [];
let hasRequestedPersistence = false;
let hasUnsavedWork = false;

// Fetches and decompresses the gzip file at `path`. The single-file build embeds it as base64.
async function fetchDecompressed(path) {
  const embeddedElement = document.getElementById(path);
  const controller = new AbortController();
  let timer;
  const restartTimeout = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), STALL_TIMEOUT_MS);
  };
  restartTimeout();
  try {
    const response = await fetch(embeddedElement ? `data:;base64,${embeddedElement.textContent}` : path, { signal: controller.signal });
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    const progressMonitor = new TransformStream({
      transform(chunk, output) {
        restartTimeout();
        output.enqueue(chunk);
      },
    });
    const bytes = response.body.pipeThrough(progressMonitor).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(bytes).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

// Without this, a browser may evict the storage. Firefox prompts, so it waits for the user's first action.
function requestPersistence() {
  if (hasRequestedPersistence || navigator.userActivation?.hasBeenActive === false) return;
  hasRequestedPersistence = true;
  navigator.storage?.persist?.().catch(() => {});
}

// Returns `undefined` where storage is blocked, which the first write to `localStorage` reports.
function tryStorageAccess(access) {
  try {
    return access() ?? undefined;
  } catch {
    return undefined;
  }
}

window.host = {
  readItem: (name) => localStorage.getItem(STORAGE_PREFIX + name),
  writeItem(name, text) {
    if (text === undefined) localStorage.removeItem(STORAGE_PREFIX + name);
    else localStorage.setItem(STORAGE_PREFIX + name, text);
    requestPersistence();
  },
  listKeys: () => (tryStorageAccess(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(STORAGE_PREFIX)).map((key) => key.slice(STORAGE_PREFIX.length)),
  isLocalFile: () => location.protocol === "file:",
  loadSessionPlayer: () => tryStorageAccess(() => sessionStorage.getItem(`${STORAGE_PREFIX}player`)),
  saveSessionPlayer: (id) => tryStorageAccess(() => sessionStorage.setItem(`${STORAGE_PREFIX}player`, id)),
  setUnsavedWork(value) {
    hasUnsavedWork = value;
  },
  // Removes the code from the URL, so that a reload resumes the saved game instead of reopening the link.
  takeLinkedCode() {
    // Unlike `decodeURIComponent`, this parser does not throw on a stray `%`.
    const code = new URLSearchParams(`code=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("code");
    history.replaceState(null, "", location.pathname + location.search);
    return code || undefined;
  },
  getPreloadedFont: (name) => preloadedFonts[name],
  fetchFont(name) {
    fetchedFontPaths.push(`fonts/${name}.bin`);
    return fetchDecompressed(`fonts/${name}.bin`);
  },
  pickFile: () => new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = async () => resolve([input.files[0].name, await input.files[0].arrayBuffer()]);
    input.oncancel = () => resolve();
    input.click();
  }),
  downloadFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  // `navigator.clipboard` is undefined on a plain HTTP origin.
  writeClipboard: (text) => void (navigator.clipboard?.writeText(text) ?? prompt("", text)),
  readClipboard: async () => navigator.clipboard?.readText().catch(() => prompt("")) ?? prompt(""),
  hasCoarsePointer: () => matchMedia("(pointer: coarse)").matches,
  promptText: (value) => prompt("", value) ?? value,
  // Only a `localService` voice, since any other sends the text to a remote server.
  findLocalVoice: (language) => window.speechSynthesis?.getVoices().find((voice) =>
    voice.localService && voice.lang.slice(0, 2) === language.slice(0, 2)),
  speakText(text, language) {
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: host.findLocalVoice(language) }));
  },
};

// Mobile emulation reports an incorrect `devicePixelContentBoxSize`. Without the property, the size
// is computed from `devicePixelRatio`, as on Safari.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

// A presentation remote's F5 starts a lesson, and must not reload the page.
addEventListener("keydown", (event) => {
  if (event.key === "F5") event.preventDefault();
  document.querySelector("canvas")?.focus();
}, true);
addEventListener("hashchange", () => location.reload());
addEventListener("beforeunload", (event) => {
  if (hasUnsavedWork) event.preventDefault();
});

async function startProgram() {
  const fontLoads = FIRST_FONTS.map(async (name) => { preloadedFonts[name] = await host.fetchFont(name); });
  const [wasmBytes] = await Promise.all([fetchDecompressed("cagewise.bin"), ...fontLoads]);
  await wasm_bindgen({ module_or_path: wasmBytes });
  while (!document.querySelector("canvas")) await new Promise(requestAnimationFrame);
  document.querySelector("canvas").focus();
  document.querySelector("progress").remove();
}

function registerOfflineWorker() {
  if (host.isLocalFile() || !navigator.serviceWorker) return;
  // Fonts fetched before the worker took control are requested again, so that it caches them.
  navigator.serviceWorker.oncontrollerchange = () => fetchedFontPaths.forEach((path) => fetch(path).catch(() => {}));
  // This fails while the server is down, and the installed worker then remains active.
  navigator.serviceWorker.register("offline.js").catch(() => {});
}

function showLoadError(error) {
  console.error(error);
  const lang = navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => tag in LOAD_ERROR_MESSAGES) ?? "en";
  const message = Object.assign(document.createElement("p"), { lang, dir: "auto", role: "alert", textContent: LOAD_ERROR_MESSAGES[lang] });
  document.querySelector("progress").replaceWith(message);
}

startProgram().then(registerOfflineWorker, showLoadError);
