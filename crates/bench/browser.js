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
/** @typedef {{firstFrame: number, pictures: number}} Tally */

const FRAMES = 600;
const WARM_UP_MS = 1500;
const PLAY_MS = 3000;
/** Room for the toolbar and a canvas of 320×524, which is the size of p5's. */
const SMALL = { viewport: { width: 320, height: 564 } };

const browser = await launch();
const everyProcess = await browser.newBrowserCDPSession();
const [[jumpy], [doodle]] = [share("jumpy_part4"), share("doodle_jump")];

/** The p5.js game as one file, like ours. */
function p5Page() {
  const library = readFileSync(join(ROOT, "crates/browser_tests/node_modules/p5/lib/p5.min.js"));
  const sketch = readFileSync(new URL("jumpy_p5.js", import.meta.url));
  const start = `new p5((p) => jumpy(p, ${JSON.stringify(busyEvents(FRAMES))}));`;
  const path = join(SCRATCH, "jumpy_p5.html");
  const scripts = `<script>${library}</script><script type="module">${sketch}${start}</script>`;
  writeFileSync(path, `<!doctype html><meta charset="utf-8"><body style="margin:0">${scripts}`);
  return pathToFileURL(path).href;
}

/** Runs in the page. It notes when the canvas is first filled, and in how many tasks. */
function keepTally() {
  const tally = { firstFrame: 0, pictures: 0 };
  Object.assign(window, { tally });
  let counted = false;
  const pen = CanvasRenderingContext2D.prototype;
  for (const name of /** @type {const} */ (["fill", "fillRect"])) {
    const usual = pen[name];
    pen[name] = function (/** @type {unknown[]} */ ...numbers) {
      Reflect.apply(usual, this, numbers);
      if (counted) return;
      counted = true;
      queueMicrotask(() => {
        counted = false;
        tally.pictures += 1;
        tally.firstFrame ||= performance.now();
      });
    };
  }
}

/** @type {(page: Page) => Promise<Tally & {now: number}>} */
const tallyOf = (page) =>
  page.evaluate(() => ({ ...Reflect.get(window, "tally"), now: performance.now() }));

/** In milliseconds, over all of the browser's processes. */
async function cpuTime() {
  const { processInfo } = await everyProcess.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/**
 * Measures something in a new page, which shares no cache with the one before.
 * @template T
 * @param {string} address
 * @param {typeof SMALL} device
 * @param {(page: Page) => Promise<T>} measure
 */
async function inNewPage(address, device, measure) {
  const page = await browser.newPage(device);
  await page.addInitScript(keepTally);
  await page.goto(address);
  await page.waitForFunction(() => Reflect.get(window, "tally").firstFrame);
  const result = await measure(page);
  await page.close();
  return result;
}

/** @param {Page} page */
async function play(page) {
  await sleep(WARM_UP_MS);
  const [before, cpuBefore] = [await tallyOf(page), await cpuTime()];
  await sleep(PLAY_MS);
  const [cpuAfter, after] = [await cpuTime(), await tallyOf(page)];
  const seconds = (after.now - before.now) / 1000;
  const rate = (after.pictures - before.pictures) / seconds;
  return { cpu: (cpuAfter - cpuBefore) / seconds, rate };
}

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

async function againstP5() {
  const addresses = [linkTo(jumpy, busyReplay(FRAMES)), p5Page()];

  /** @type {(name: string, unit: string, values: number[]) => void} */
  const compare = (name, unit, [ours, theirs]) =>
    row(name, ...[ours, theirs].map((n) => `${n.toFixed(0)} ${unit}`), (ours / theirs).toFixed(2));

  /**
   * The two take turns, so that a busy moment falls on both alike.
   * @type {(runs: number, measure: (page: Page) => Promise<number>) => Promise<number[]>}
   */
  const medians = async (runs, measure) => {
    const results = addresses.map(() => /** @type {number[]} */ ([]));
    for (let run = 0; run < 2 * runs; run++) {
      results[run % 2].push(await inNewPage(addresses[run % 2], SMALL, measure));
    }
    return results.map(median);
  };

  header("Measure", "jumpy_part4", "p5.js", "Ours ÷ p5.js");
  const sizes = addresses.map((address) => gzipSync(readFileSync(new URL(address))).length / 1000);
  compare("The file, gzipped", "KB", sizes);
  const firstFrames = await medians(7, async (page) => (await tallyOf(page)).firstFrame);
  compare("Opening to the first frame", "ms", firstFrames);
  compare("CPU for a second of play", "ms", await medians(5, async (p) => (await play(p)).cpu));
}

async function throttled() {
  header("doodle_jump with the lab, at 1366×768", "Pictures a second", "Page's CPU for each");
  for (const slowdown of [1, 4]) {
    await inNewPage(linkTo(doodle, docsReplay("doodle_climb"), "lab"), LAPTOP, async (page) => {
      const chrome = await page.context().newCDPSession(page);
      await chrome.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await chrome.send("Performance.enable", { timeDomain: "threadTicks" });
      const before = await tallyOf(page);
      const { rate } = await play(page);
      const { metrics } = await chrome.send("Performance.getMetrics");
      const busy = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
      const each = busy / ((await tallyOf(page)).pictures - before.pictures);
      row(`CPU throttled ${slowdown}×`, rate.toFixed(1), `${each.toFixed(1)} ms`);
    });
  }
}

const PARTS = new Map([
  ["against_p5", againstP5],
  ["throttled", throttled],
]);
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : PARTS.keys()) {
    const part = PARTS.get(name);
    if (!part) throw new Error(`there is no part ${name}; the parts are ${[...PARTS.keys()]}`);
    await part();
  }
} finally {
  await browser.close();
}
