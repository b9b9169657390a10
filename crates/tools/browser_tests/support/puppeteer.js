// The browsers that Playwright cannot drive: Debian's Firefox, and a Chromium that keeps pages in
// its back/forward cache. Their pages have Puppeteer's methods.

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { CHROMIUM_FLAGS, LAPTOP, chromiumPath, onPath } from "./browser.js";

/** @param {Record<string, unknown>} [preferences] */
export function launchFirefox(preferences = {}) {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
  return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox: preferences });
}

export function launchChromiumWithCache() {
  return puppeteer.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, "--no-sandbox"] });
}

/**
 * A page that fails its test if a script fails.
 * @param {import("node:test").TestContext} test
 * @param {import("puppeteer-core").Browser} browser
 */
export async function watchedPuppeteerPage(test, browser) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(LAPTOP.viewport);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}
