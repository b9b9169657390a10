// Works a player, in a page of its own or in a frame.

import { readFileSync } from "node:fs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Page | import("playwright-core").Frame} Player */

/**
 * @param {string} address
 * @param {string} replay
 * @param {string} [fields]
 */
export function linkTo(address, replay, fields = "") {
  return `${address}#replay=${encodeURIComponent(replay)}${fields && `&${fields}`}`;
}

/** @param {Player} player */
export async function running(player) {
  await player.waitForFunction(() => window.game);
}

/**
 * Opens an address afresh, even if only its hash is new.
 * @param {Page} page
 * @param {string} address
 */
export async function open(page, address) {
  if (page.url().split("#")[0] === address.split("#")[0]) await page.goto("about:blank");
  await page.goto(address);
  await running(page);
}

/** @param {Player} player */
export const trace = (player) => player.evaluate(() => window.game.trace());

/** @param {Player} player */
export const replay = (player) => player.evaluate(() => window.game.replay());

/** @param {Player} player */
export const frames = async (player) => (await trace(player)).trim().split("\n").length - 1;

/**
 * @param {Player} player
 * @param {RegExp} pattern
 */
export async function untilReplayHas(player, pattern) {
  await player.waitForFunction((it) => it.test(window.game.replay()), pattern);
}

/**
 * @param {Player} player
 * @param {number} count
 */
export async function untilFrames(player, count) {
  await player.waitForFunction((n) => window.game.trace().split("\n").length - 2 >= n, count);
}

/**
 * Waits for a few of the display's pictures.
 * @param {Player} player
 */
export async function settle(player, pictures = 3) {
  await player.evaluate(async (count) => {
    for (let n = 0; n < count; n++) await new Promise(requestAnimationFrame);
  }, pictures);
}

/** @param {Player} player */
export async function message(player) {
  await player.locator("#message").waitFor();
  return player.locator("#message-text").innerText();
}

/**
 * Clicks a button of the toolbar, its menu or a message.
 * @param {Player} player
 * @param {string} name
 */
export async function click(player, name) {
  const shown = player.locator(`button[name=${name}]:visible`);
  if ((await shown.count()) === 0) await player.click("button[name=more]");
  await shown.first().click();
}

/**
 * Gives a function that puts fingers at these places, and lifts any others.
 * @param {Page} page
 */
export async function fingers(page) {
  const chrome = await page.context().newCDPSession(page);
  let count = 0;
  return async (/** @type {{x: number, y: number}[]} */ ...places) => {
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    const type = !places.length ? "touchEnd" : places.length > count ? "touchStart" : "touchMove";
    count = places.length;
    await chrome.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

/**
 * Draws a finger across the screen, and rests it before lifting it, so that nothing glides on.
 * @type {(page: Page, from: {x: number, y: number}, across: number, down: number) => Promise<void>}
 */
export async function swipe(page, { x, y }, across, down) {
  const touch = await fingers(page);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) await touch({ x: x + share * across, y: y + share * down });
  await settle(page, 10);
  await touch();
  await settle(page);
}

/**
 * Taps whatever is on top at a thing's place. Playwright's own tap would scroll to it first.
 * @param {import("playwright-core").Locator} thing
 */
export async function rawTap(thing) {
  const touch = await fingers(thing.page());
  await touch(await middleOf(thing));
  await touch();
}

/** @param {import("playwright-core").Locator} thing */
export async function boxOf(thing) {
  const box = await thing.boundingBox();
  if (!box) throw new Error(`${thing} is not shown`);
  return box;
}

/** @param {import("playwright-core").Locator} thing */
export async function middleOf(thing) {
  const { x, y, width, height } = await boxOf(thing);
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * The labels of the touch buttons under the left thumb, and under the right.
 * @param {Player} player
 */
export async function padsOf(player) {
  await player.locator(".pads button").first().waitFor();
  const labels = ["left", "right"].map((side) => player.locator(`#${side}-pads button`));
  return Promise.all(labels.map(async (pads) => (await pads.allInnerTexts()).join(" ")));
}

/**
 * Clicks a button, and gives the text of the file that it saves.
 * @param {Page} page
 * @param {string} name
 */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return readFileSync(await download.path(), "utf8");
}
