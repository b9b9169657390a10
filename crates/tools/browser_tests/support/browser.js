// A real Chromium, and pages in it that are watched for faults.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"];
/** All that a page may ask for. A test maps a name that ends in .local to this computer. */
export const LOCAL = /^(file:|data:|blob:|about:|https?:\/\/(127\.0\.0\.1|[\w.-]+\.local):)/;

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const chromiumPath = () => process.env.CHROMIUM ?? onPath("chromium");

/** @param {string[]} flags */
export function launch(...flags) {
  return chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, ...flags] });
}

/**
 * With the cache from which Back shows a page as it was left. Playwright switches that off.
 * @param {string[]} flags
 */
export function launchWithPageCache(...flags) {
  const ignoreDefaultArgs = ["--disable-back-forward-cache"];
  return chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, ...flags], ignoreDefaultArgs });
}

/**
 * A page that fails its test if a script fails, or if it asks the network for anything.
 * @param {import("node:test").TestContext} test
 * @param {Browser} browser
 * @param {Device} [device]
 */
export async function watchedPage(test, browser, device = LAPTOP) {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (!LOCAL.test(request.url())) faults.push(`asked for ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}
