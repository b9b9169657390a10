// Works a page of the site.

import assert from "node:assert/strict";
import { running, settle } from "./player.js";
import { seenIn } from "./spy.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

export const LESSON_1 = "lessons/1-bouncing-ball.html";
export const LESSON_3 = "lessons/3-turtle-jump.html";
export const LESSON_7 = "lessons/7-jumpy-part4.html";

/**
 * The player in a part of a page, once it runs.
 * @param {Locator} part
 */
export async function playerIn(part) {
  const player = await (await part.locator("iframe").elementHandle())?.contentFrame();
  assert(player);
  await running(player);
  await part.page().locator(".run.open:not(.loaded) iframe").first().waitFor({ state: "detached" });
  return player;
}

/**
 * The frames whose numbers a player's lab has shown so far. Its page must be spied on.
 * @param {import("./player.js").Player} player
 */
export async function framesShown(player) {
  await settle(player);
  const words = Object.keys((await seenIn(player)).words);
  const numbers = words.flatMap((text) => /^(\d+) \/ \d+$/.exec(text)?.[1] ?? []);
  return [...new Set(numbers.map(Number))];
}

/**
 * Searches, and gives the results. The key opens the search in one language, the button in the other.
 * @param {Page} page
 * @param {string} words
 */
export async function search(page, words) {
  await (page.url().includes("/zh/") ? page.click("#open-search") : page.keyboard.press("/"));
  // As an input method does it, with no key pressed.
  await page.keyboard.insertText(words);
  await page.locator("#search-box li, #search-box [role=status]:visible").first().waitFor();
  return page.locator("#search-box li");
}

/**
 * Presses a run's Play here, and gives its player once that has the keyboard.
 * @param {Locator} run
 */
export async function playHere(run) {
  await run.locator(".play").click();
  const player = await playerIn(run);
  await player.locator("#picture:focus").waitFor();
  await settle(player);
  return player;
}

/** @param {Page} page */
export const scrolled = (page) => page.evaluate(() => scrollY);
