// The main path in Firefox, and Back from a browser's cache.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSON_3, LESSON_7 } from "./support/book.js";
import { desktopTrace } from "./support/course.js";
import { launchChromiumWithCache, launchFirefox, watchedPuppeteerPage } from "./support/puppeteer.js";
import { ON_DISK, serve } from "./support/site.js";

/** @typedef {import("puppeteer-core").Page} Page */

/**
 * The page's first player, once it runs.
 * @param {Page} page
 */
async function firstPlayer(page) {
  const frame = await page.waitForSelector(".run.loaded iframe");
  const player = await frame?.contentFrame();
  assert(player);
  return player;
}

/**
 * Plays the page's first program: runs to the right, and then pauses.
 * @param {Page} page
 */
async function playAndPause(page) {
  await page.click("pre + .run .play");
  const player = await firstPlayer(page);
  await player.waitForSelector("#picture:focus");
  await page.keyboard.down("ArrowRight");
  await player.waitForFunction(() => /right/.test(window.game.replay()));
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("p");
  const link = await player.evaluate(() => window.game.link());
  await page.waitForFunction((it) => window.players.save()[0][1] === it, {}, link);
  return player;
}

/** @param {import("puppeteer-core").Frame} player */
const runOf = (player) => player.evaluate(() => [window.game.replay(), window.game.trace()]);

test("in Firefox, a lesson plays as on the desktop, and the site keeps and finds things", async (t) => {
  const browser = await launchFirefox();
  const page = await watchedPuppeteerPage(t, browser);
  t.after(() => browser.close());
  await page.goto(ON_DISK + LESSON_7);
  const player = await playAndPause(page);
  const [replay, trace] = await runOf(player);
  assert.equal(trace, desktopTrace("jumpy_part4", replay));

  await page.keyboard.press("Tab");
  await player.waitForSelector("[name=lab][aria-pressed=true]");
  const colors = await player.$eval("canvas", (canvas) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(pixels?.data.buffer ?? new ArrayBuffer(0))).size;
  });
  assert(colors > 100, `the lab has ${colors} colours`);

  await Promise.all([page.waitForNavigation(), page.click("#other-language a")]);
  const inChinese = await firstPlayer(page);
  assert.deepEqual(await runOf(inChinese), [replay, trace]);
  assert.match(await inChinese.$eval("[name=copy_link]", (it) => it.textContent ?? ""), /链接/);

  await page.click("#open-search");
  await page.keyboard.type("friction?");
  await page.waitForSelector("#search-box li");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  await page.waitForSelector("main mark");
});

test("after Back from the cache, the player is as it was, and still plays", async (t) => {
  const browser = await launchChromiumWithCache();
  const page = await watchedPuppeteerPage(t, browser);
  t.after(() => browser.close());
  const top = await serve(t);
  await page.goto(top + LESSON_3);
  await playAndPause(page);
  // The driver loses track of a frame that has been in the cache, so ask through its page.
  const state = () =>
    page.evaluate(() => ({ scrollY, replay: window[0].game?.replay(), isCached: "isCached" in window }));
  const before = await state();
  await page.evaluate(() => Object.assign(window, { isCached: true }) && undefined);
  await page.goto(top + LESSON_7);
  await page.goBack();
  assert.deepEqual(await state(), { ...before, isCached: true });

  await page.click(".run.open iframe");
  await page.keyboard.press("p");
  await page.waitForFunction((old) => window[0].game.replay() !== old, {}, before.replay);
});
