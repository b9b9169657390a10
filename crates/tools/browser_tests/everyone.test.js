// Typed text, the keys that a game takes, and a player that is worked with no mouse and no eyes.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { LESSON_1, playHere, playerIn, search } from "./support/book.js";
import { PHONE, launch, watchedPage } from "./support/browser.js";
import { desktopTrace, share, studentCrate } from "./support/course.js";
import { boxOf, click, open, replay, running, settle, trace, untilReplayHas } from "./support/player.js";
import { ON_DISK } from "./support/site.js";
import { placeOf, spyOn } from "./support/spy.js";

const [duel, springs] = share(studentCrate("duel"), "springs");
const browser = await launch();
after(() => browser.close());

test("keys and an input method type a name, and then Esc, Tab and P are the game's", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, duel);
  await page.keyboard.press("Enter");
  await page.locator("#typing:focus").waitFor();
  await page.keyboard.type("Emma, p");
  const chrome = await page.context().newCDPSession(page);
  await chrome.send("Input.imeSetComposition", { text: "ni", selectionStart: 2, selectionEnd: 2 });
  await settle(page);
  await page.keyboard.insertText("你");
  await untilReplayHas(page, /你/);
  const pixel = (/** @type {HTMLCanvasElement} */ it, /** @type {number} */ x) =>
    String(it.getContext("2d")?.getImageData((x * it.width) / 640, 9, 1, 1).data);
  const colors = await Promise.all([25, 75].map((x) => page.locator("canvas").evaluate(pixel, x)));
  assert.deepEqual(colors, ["0,0,255,255", "0,255,0,255"], "the colour key shows the background");

  await page.keyboard.press("Enter");
  await page.locator("#picture:focus").waitFor();
  await settle(page, 6);
  for (const key of ["Escape", "Tab", "p"]) await page.keyboard.press(key);
  await page.waitForFunction(() => window.game.trace().endsWith(',"Emma, p你",3\n'));
  await page.keyboard.press("F2");
  await page.getByRole("status").getByText(/position \(.*\) m\n[^]*name Emma, p你/).waitFor();
  assert.equal(await trace(page), desktopTrace("duel", await replay(page)));
});

test("a number typed without Enter is in the link, which a full stop and a reload do not spoil", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
  await open(page, `${springs}#at=30&plot=energy&lab`);
  await placeOf(page, /^energy \(J\)$/);
  const number = await placeOf(page, /^10 N\/m$/);
  await page.mouse.click(number.x + 4, number.y - 4);
  await page.keyboard.type("77");
  await click(page, "copy_link");
  const link = await page.locator("#message-link").inputValue();
  assert.match(link, /stiffness=77/);

  await page.reload();
  await running(page);
  assert.match(await replay(page), /stiffness = 77/);
  for (const ending of [".", ").", "。"]) {
    await open(page, link + ending);
    assert.match(await replay(page), /stiffness = 77/);
  }
});

test("from the keyboard, Tab goes through a player and out of it, and Esc closes More", async (t) => {
  const page = await watchedPage(t, browser);
  await page.goto(ON_DISK + LESSON_1);
  const run = page.locator(".run").first();
  await run.locator(".play").press("Enter");
  const player = await playerIn(run);
  await player.locator(".by-keyboard #picture:focus").waitFor();
  assert.match(await player.locator("body").ariaSnapshot(), /application "\w+[^]*Shift\+Tab leaves/);
  for (let n = 0; n < 5; n++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await player.locator("#menu :focus-visible").waitFor();
  await page.keyboard.press("Escape");
  await player.locator("[name=more][aria-expanded=false]:focus").waitFor();
  await page.keyboard.press("Tab");
  assert.equal(await player.evaluate(() => document.hasFocus()), false);

  await player.click("canvas", { button: "right" });
  await page.keyboard.press("Tab");
  await player.locator("[name=lab][aria-pressed=true]").waitFor();
  await page.keyboard.press("Shift+Tab");
  assert.equal(await player.evaluate(() => document.hasFocus()), false);
});

test("search finds v², and closing a player on a low screen shows the text after it", async (t) => {
  const page = await watchedPage(t, browser, { ...PHONE, viewport: { width: 844, height: 390 } });
  await page.goto(ON_DISK + LESSON_1);
  const run = page.locator(".run:not(.of-picture)").first();
  await playHere(run);
  await run.locator(".close").tap();
  const { y, height } = await boxOf(run);
  assert(y + height > 50 && y + height < 390, `${y} ${height}`);
  assert.equal(await (await search(page, "v²")).locator("mark").first().innerText(), "v²");
});
