// The shared jumpy_part4 beside the same game in p5.js, and Doodle Jump on a slow processor.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { LAPTOP, launch } from "../browser_tests/support/browser.js";
import { ROOT, SCRATCH, share } from "../browser_tests/support/course.js";
import { busyEvents, busyReplay, docsReplay } from "../browser_tests/support/course.js";
import { linkTo } from "../browser_tests/support/player.js";

/** @typedef {import("../browser_tests/support/browser.js").Page} Page */
/** @typedef {import("../browser_tests/support/browser.js").Browser} Browser */

const FRAMES = 1200;
const WARM_UP_MS = 5000;
const PLAY_MS = 8000;
const OPENINGS = 7;
/** Room for the toolbar and a canvas of 320×524, which is the size of p5's. */
const SMALL = { viewport: { width: 320, height: 564 } };

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} cells */
function header(...cells) {
  console.log();
  row(...cells);
  console.log(`${"|---".repeat(cells.length)}|`);
}

/** @type {(name: string, unit: string, values: number[]) => void} */
function compare(name, unit, [ours, theirs]) {
  row(name, ...[ours, theirs].map((n) => `${n.toFixed(0)} ${unit}`), (ours / theirs).toFixed(2));
}

/** The p5.js game as one file, like ours. */
function p5Page() {
  const library = readFileSync(join(ROOT, "crates/tools/browser_tests/node_modules/p5/lib/p5.min.js"));
  const sketch = readFileSync(new URL("jumpy_p5.js", import.meta.url));
  const start = `new p5((p) => jumpy(p, ${JSON.stringify(busyEvents(FRAMES))}));`;
  const path = join(SCRATCH, "jumpy_p5.html");
  const scripts = `<script>${library}</script><script type="module">${sketch}${start}</script>`;
  writeFileSync(path, `<!doctype html><meta charset="utf-8"><body style="margin:0">${scripts}`);
  return pathToFileURL(path).href;
}

/** Runs in the page. Both games paint the player in yellow, and last. */
function noteFirstFrame() {
  const pen = CanvasRenderingContext2D.prototype;
  for (const name of /** @type {const} */ (["fill", "fillRect"])) {
    const usual = pen[name];
    pen[name] = function (/** @type {unknown[]} */ ...numbers) {
      Reflect.apply(usual, this, numbers);
      const isFirst = this.fillStyle === "#ffff00" && !("firstFrame" in window);
      if (isFirst) Object.assign(window, { firstFrame: performance.now() });
    };
  }
}

/**
 * In a new page, which shares no cache with the one before.
 * @type {(browser: Browser, address: string) => Promise<number>}
 */
async function timeToFirstFrame(browser, address) {
  const page = await browser.newPage(SMALL);
  await page.addInitScript(noteFirstFrame);
  await page.goto(address);
  const time = await page.waitForFunction(() => Reflect.get(window, "firstFrame"));
  return time.jsonValue().finally(() => page.close());
}

/**
 * The milliseconds that all of a browser's processes take at first, and in each later second.
 * @type {(browser: Browser, address: string) => Promise<{atFirst: number, later: number}>}
 */
async function cpuTime(browser, address) {
  const [page, chrome] = [await browser.newPage(SMALL), await browser.newBrowserCDPSession()];
  const soFar = async () => {
    const { processInfo } = await chrome.send("SystemInfo.getProcessInfo");
    return 1000 * processInfo.reduce((sum, process) => sum + process.cpuTime, 0);
  };
  // A new page has work of its own to finish.
  await sleep(1000);
  const before = await soFar();
  await Promise.all([page.goto(address), sleep(WARM_UP_MS)]);
  const warm = await soFar();
  await sleep(PLAY_MS);
  const later = (1000 * ((await soFar()) - warm)) / PLAY_MS;
  await page.close();
  return { atFirst: warm - before, later };
}

/** @param {Browser[]} browsers */
async function againstP5(browsers) {
  const addresses = [linkTo(share("jumpy_part4")[0], busyReplay(FRAMES)), p5Page()];
  header("Measure", "jumpy_part4", "p5.js", "Ours ÷ p5.js");
  const sizes = addresses.map((address) => gzipSync(readFileSync(new URL(address))).length / 1000);
  compare("The file, gzipped", "KB", sizes);

  const times = addresses.map(() => /** @type {number[]} */ ([]));
  for (let run = 0; run < 2 * OPENINGS; run++) {
    times[run % 2].push(await timeToFirstFrame(browsers[run % 2], addresses[run % 2]));
  }
  compare("Opening to the first frame", "ms", times.map(median));

  // Both at once, so that a busy moment falls on both alike.
  const costs = await Promise.all(addresses.map((address, n) => cpuTime(browsers[n], address)));
  compare(`CPU for the first ${WARM_UP_MS / 1000} s`, "ms", costs.map(({ atFirst }) => atFirst));
  compare("CPU for each later second", "ms", costs.map(({ later }) => later));
}

/**
 * Runs in the page, where the game paints on each of the display's beats.
 * @param {number} milliseconds
 */
async function countPictures(milliseconds) {
  const end = (await new Promise(requestAnimationFrame)) + milliseconds;
  let pictures = 0;
  while ((await new Promise(requestAnimationFrame)) <= end) pictures++;
  return pictures;
}

/** @param {Browser[]} browsers */
async function throttled([browser]) {
  const address = linkTo(share("doodle_jump")[0], docsReplay("doodle_climb"), "lab");
  header("doodle_jump with the lab, at 1366×768", "Pictures a second", "Page's CPU for each");
  for (const rate of [1, 4]) {
    const page = await browser.newPage(LAPTOP);
    const chrome = await page.context().newCDPSession(page);
    await page.goto(address);
    await chrome.send("Emulation.setCPUThrottlingRate", { rate });
    await sleep(WARM_UP_MS);
    await chrome.send("Performance.enable", { timeDomain: "threadTicks" });
    const pictures = await page.evaluate(countPictures, PLAY_MS);
    const { metrics } = await chrome.send("Performance.getMetrics");
    const busy = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
    const perSecond = (1000 * pictures) / PLAY_MS;
    row(`CPU throttled ${rate}×`, perSecond.toFixed(1), `${(busy / pictures).toFixed(1)} ms`);
    await page.close();
  }
}

const PARTS = new Map([
  ["against_p5", againstP5],
  ["throttled", throttled],
]);
const browsers = await Promise.all([launch(), launch()]);
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : PARTS.keys()) {
    const part = PARTS.get(name);
    if (!part) throw new Error(`there is no part ${name}; the parts are ${[...PARTS.keys()]}`);
    await part(browsers);
  }
} finally {
  await Promise.all(browsers.map((browser) => browser.close()));
}
