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

/** The one that CHROMIUM names, or else the one on PATH. */
export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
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
    const isLocal = /^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url());
    if (!isLocal) faults.push(`asked for ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}
