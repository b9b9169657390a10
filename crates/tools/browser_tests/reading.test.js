// Reading the site: its players do not fight the page, and the reader's place is kept.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { LESSON_1, LESSON_3, LESSON_7, framesShown, playHere } from "./support/book.js";
import { playerIn, scrolled, search } from "./support/book.js";
import { LAPTOP, PHONE, launch, watchedPage } from "./support/browser.js";
import { boxOf, middleOf, rawTap, replay, running, settle, swipe } from "./support/player.js";
import { ON_DISK, serve } from "./support/site.js";
import { seenIn, spyOn } from "./support/spy.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./support/player.js").Player} Player */

const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
const browser = await launch();
after(() => browser.close());

/**
 * Opens lesson 3's first answer, whose figure is a lab that is paused at frame 44.
 * @param {Page} page
 */
async function openFigure(page) {
  await spyOn(page);
  await page.goto(ON_DISK + LESSON_3);
  const run = page.locator("details .run.exact").first();
  await page.locator("summary").first().click();
  await run.evaluate((it) => it.scrollIntoView({ block: "center" }));
  return { run, player: await playerIn(run) };
}

/** @param {Player} player */
const frameOf = (player) =>
  player.evaluate(() => Number(new URLSearchParams(window.game.link()).get("at")));

/**
 * A place on the timeline, in the page: a little to the left of its frame number.
 * @type {(run: import("playwright-core").Locator, player: Player) => Promise<{x: number, y: number}>}
 */
async function timelineOf(run, player) {
  await settle(player);
  const [frame, { words }] = [await boxOf(run.locator("iframe")), await seenIn(player)];
  const number = Object.entries(words).find(([text]) => /^\d+ \/ \d+$/.test(text))?.[1];
  assert(number);
  return { x: frame.x + number.x - 30, y: frame.y + number.y - 4 };
}

test("sideways, a player's toolbar can be tapped, and turning the phone keeps it in sight", async (t) => {
  const page = await watchedPage(t, browser, SIDEWAYS);
  await page.goto(ON_DISK + LESSON_1);
  const run = page.locator("pre + .run").first();
  await run.locator(".play").evaluate((it) => it.scrollIntoView({ block: "center" }));
  await rawTap(run.locator(".play"));
  const [player, before] = [await playerIn(run), await scrolled(page)];
  await settle(player);
  await rawTap(player.locator("[name=lab]"));
  await player.locator("[name=lab][aria-pressed=true]").waitFor();
  assert.equal(await scrolled(page), before);

  for (const size of [{ width: 390, height: 844 }, SIDEWAYS.viewport]) {
    await page.setViewportSize(size);
    await settle(page, 5);
    const { y } = await middleOf(run.locator("iframe"));
    assert(Math.abs(y - size.height / 2) < 30, `its middle is ${y} px down`);
  }
});

test("a swipe over a lab scrolls the page, and only a sideways one moves the timeline", async (t) => {
  const page = await watchedPage(t, browser, PHONE);
  const { run, player } = await openFigure(page);
  for (const isInUse of [false, true]) {
    const [before, frame] = [await scrolled(page), await frameOf(player)];
    await swipe(page, await timelineOf(run, player), 4, isInUse ? 80 : -80);
    assert.notEqual(await scrolled(page), before);
    assert.equal(await frameOf(player), frame);

    const still = await scrolled(page);
    await swipe(page, await timelineOf(run, player), isInUse ? -70 : -40, 4);
    assert.equal(await scrolled(page), still);
    assert.notEqual(await frameOf(player), frame);
  }
});

test("the wheel scrolls past a player, which then gives back the keys", async (t) => {
  const page = await watchedPage(t, browser);
  await page.goto(ON_DISK + LESSON_3);
  const run = page.locator("pre + .run", { has: page.locator("[href*=lab]") }).first();
  const player = await playHere(run);
  const { x, y } = await boxOf(player.locator("canvas"));
  await page.mouse.move(x + 60, y + 200);
  await page.mouse.wheel(0, 1200);
  await player.locator("#picture:not(:focus)").waitFor();
  await page.waitForFunction(() => document.activeElement === document.body);
  await page.keyboard.press("/");
  await page.locator("#search-box").waitFor();
});

test("a slow player says that it is loading, and Space does not scroll meanwhile", async (t) => {
  const page = await watchedPage(t, browser);
  await page.route("**/play/*", () => {});
  await page.goto((await serve(t)) + LESSON_3);
  const run = page.locator("pre + .run").first();
  await run.locator(".play").click();
  const before = await scrolled(page);
  await page.keyboard.press("Space");
  await settle(page, 20);
  assert.equal(await scrolled(page), before);
  const label = await run.locator(".stage").evaluate((it) => getComputedStyle(it, "::after").content);
  assert.match(label, /Loading/);
});

test("what the reader did survives a reload, Back, the language switch and Full size", async (t) => {
  const page = await watchedPage(t, browser);
  const { run, player } = await openFigure(page);
  await player.locator("canvas").focus();
  for (const key of "..=") await page.keyboard.press(key);
  await run.locator(".full-size[href*='at=46']").waitFor();
  const [height, recording] = [(await boxOf(run)).y, await replay(player)];

  for (const [way, leaveAndReturn] of Object.entries({
    reload: () => page.reload(),
    back: () => page.goto(ON_DISK + LESSON_7).then(() => page.goBack()),
    language: async () => {
      await page.click("#other-language a");
      await page.waitForURL(/\/zh\//);
    },
  })) {
    await leaveAndReturn();
    const again = await playerIn(run);
    assert.deepEqual(await framesShown(again), [46], way);
    assert.equal(await replay(again), recording, way);
    assert(Math.abs((await boxOf(run)).y - height) < 5, way);
  }

  const [tab] = await Promise.all([page.waitForEvent("popup"), run.locator(".full-size").click()]);
  await running(tab);
  assert.deepEqual([await frameOf(tab), await replay(tab)], [46, recording]);
  assert.match(await tab.innerText("[name=copy_link]"), /链接/);
});

test("on the smallest phones, every target is 44 px each way", async (t) => {
  for (const viewport of [{ width: 360, height: 560 }, { width: 667, height: 331 }]) {
    const page = await watchedPage(t, browser, { ...PHONE, viewport });
    const { run, player } = await openFigure(page);
    const ofPage = page.locator("#mdbook-menu-bar :is(.icon-button, a)").or(run.locator(".close, .full-size"));
    const targets = [...(await ofPage.all()), ...(await player.locator("button:visible").all())];
    assert(targets.length > 10);
    for (const target of targets) {
      const { width, height } = await target.evaluate((it) => it.getBoundingClientRect().toJSON());
      assert(Math.min(width, height) >= 44, `${await target.textContent()} is ${width}×${height}`);
    }
  }
});

test("the teaching plan's players are for a projector, and its sidebar has whole titles", async (t) => {
  const page = await watchedPage(t, browser);
  await page.goto(`${ON_DISK}teaching.html`);
  assert.match(await page.innerText("#mdbook-sidebar"), /Period 1: a bouncing ball/);
  assert.equal(await page.locator("main a[href*='play/']:not([href*=projector])").count(), 0);
  const player = await playHere(page.locator(".run", { hasText: "turtle" }).first());
  const { height } = await boxOf(player.locator("canvas"));
  assert(height > 0.8 * LAPTOP.viewport.height, `it is ${height} px high`);
});

test("a figure that a script made claims no frame", async (t) => {
  const page = await watchedPage(t, browser);
  await page.goto(ON_DISK + LESSON_3);
  const figure = page.locator(".run", { has: page.locator("[src*=turtle_half_delta]") });
  assert.equal(await figure.locator(".about").textContent(), "turtle_2_half_delta");
});

/**
 * The least contrast between these elements' text and what is behind it.
 * @param {import("playwright-core").Locator} elements
 */
function leastContrast(elements) {
  return elements.evaluateAll((all) => {
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
    const lightOf = (/** @type {string[]} */ layers) => {
      for (const color of ["#fff", ...layers]) Object.assign(pen, { fillStyle: color }).fillRect(0, 0, 1, 1);
      const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((it) => (it / 255) ** 2.2);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    /** @type {(element: Element | null) => string[]} */
    const behind = (it) => (it ? [...behind(it.parentElement), getComputedStyle(it).backgroundColor] : []);
    const contrasts = all.map((it) => lightOf([getComputedStyle(it).color]) / lightOf(behind(it)));
    return all.length && Math.min(...contrasts.map((ratio) => Math.max(ratio, 1 / ratio)));
  });
}

test("in the dark theme, a diff's changed lines are bright", async (t) => {
  const page = await watchedPage(t, browser, { ...LAPTOP, colorScheme: "dark" });
  await page.goto(ON_DISK + LESSON_3);
  assert((await leastContrast(page.locator(".hljs-addition, .hljs-deletion"))) >= 7);
});

test("on paper the text is dark and has the whole width, in either theme", async (t) => {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    const page = await watchedPage(t, browser, { ...LAPTOP, colorScheme });
    await page.goto(ON_DISK + LESSON_3);
    await page.emulateMedia({ media: "print" });
    await page.setViewportSize({ width: 670, height: 1000 });
    assert(await page.isHidden("#mdbook-sidebar"));
    const { x, width } = await boxOf(page.locator("main"));
    assert.deepEqual([x, width], [0, 670]);
    assert.equal(await page.locator("main p").first().evaluate((it) => getComputedStyle(it).color), "rgb(0, 0, 0)");
    assert((await leastContrast(page.locator("main :is(p, td, code)"))) >= 7);
    const overflows = await page.locator("main, pre code").evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth));
    assert.equal(Math.max(...overflows), 0);
  }
});

test("with reduced motion, a moving picture is still until it is clicked", async (t) => {
  const page = await watchedPage(t, browser, { ...LAPTOP, reducedMotion: "reduce" });
  await page.goto(ON_DISK + LESSON_3);
  const films = page.locator("img[src$='.gif']:visible");
  await page.locator(".still canvas[width]").first().waitFor();
  assert.equal(await films.count(), 0);
  await page.locator(".still").first().click();
  assert.equal(await films.count(), 1);
});

test("search forgives endings, punctuation and spaces, and shows the word that it found", async (t) => {
  const page = await watchedPage(t, browser);
  for (const [front, typed, lesson, shown] of /** @type {[string, string, string, RegExp][]} */ ([
    ["index.html", "friction?", "5-jumpy", /^friction/i],
    ["index.html", "“Frictions”", "5-jumpy", /^friction/i],
    ["index.html", "lesson5", "5-jumpy", /^lesson 5/i],
    ["zh/index.html", "第5课", "5-jumpy", /^第 5 课/],
    ["zh/index.html", "第五课", "5-jumpy", /^第 5 课/],
    ["zh/index.html", "什么是摩擦力？", "5-jumpy", /^摩擦/],
    ["index.html", "freezes", "3-turtle", /^freeze/],
  ])) {
    await page.goto(ON_DISK + front);
    const result = (await search(page, typed)).filter({ has: page.locator(`[href*='${lesson}']`) });
    assert.match(await result.locator("mark").first().innerText(), shown, typed);
    await result.locator("a").first().click();
    await page.waitForURL(new RegExp(lesson));
    await settle(page);
    const mark = page.locator("main mark:visible").first();
    const { y } = await boxOf(mark);
    assert(shown.test(await mark.innerText()) && y > 0 && y < LAPTOP.viewport.height, typed);
  }
});

test("Enter does not leave the search while an input method is composing", async (t) => {
  const page = await watchedPage(t, browser);
  await page.goto(`${ON_DISK}zh/index.html`);
  await search(page, "重力");
  const chrome = await page.context().newCDPSession(page);
  const enter = { type: /** @type {const} */ ("keyDown"), key: "Enter", text: "\r" };
  await chrome.send("Input.imeSetComposition", { text: " ", selectionStart: 1, selectionEnd: 1 });
  await chrome.send("Input.dispatchKeyEvent", { ...enter, windowsVirtualKeyCode: 13 });
  // Safari sends that key after the composing has ended.
  await chrome.send("Input.insertText", { text: " " });
  await chrome.send("Input.dispatchKeyEvent", { ...enter, windowsVirtualKeyCode: 229 });
  await settle(page, 10);
  assert(await page.isVisible("#search-box"));
  await page.keyboard.press("Enter");
  await page.waitForURL((address) => !address.href.includes("index.html"));
});

test("each exercise, program and prediction is marked for the classroom, and no mark shows", async (t) => {
  const page = await watchedPage(t, browser);
  for (const edition of ["", "zh/"]) {
    await page.goto(ON_DISK + edition + LESSON_3);
    assert.equal(await page.locator("[data-exercise=hold_to_jump][data-program=turtle_jump]").count(), 1);
    assert(await page.locator(".bar [data-program=turtle_1_per_frame]").count());
    assert.equal(await page.locator(".prediction").count(), 3);
    assert.equal(await page.locator(".edit-here:visible").count(), 0);
  }
});
