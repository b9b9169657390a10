// A player under a keyboard and a mouse: its keys, its picture, its clock and its sound.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { LAPTOP, launch, watchedPage } from "./support/browser.js";
import { SCRATCH, desktopTrace, docsReplay, share } from "./support/course.js";
import { boxOf, click, frames, linkTo, message, open, replay, running } from "./support/player.js";
import { settle, trace, untilFrames, untilReplayHas } from "./support/player.js";
import { knobOf, placeOf, seenIn, spyOn } from "./support/spy.js";

const [jumpy, doodle, turtle] = share("jumpy_part4", "doodle_jump", "turtle_1_per_frame");
const browser = await launch();
after(() => browser.close());

/**
 * Opens a long page with a player in a frame at its top.
 * @param {import("./support/browser.js").Page} page
 * @param {string} address
 */
async function inFrame(page, address) {
  const path = join(SCRATCH, "framed.html");
  const frame = `<iframe src="${address}" width="700" height="500"></iframe>`;
  writeFileSync(path, `<!doctype html>${frame}<div style="height: 5000px"></div>`);
  await page.goto(pathToFileURL(path).href);
  await running(page.frames()[1]);
  return page.frames()[1];
}

/**
 * Whether a player asks for no picture, once it has had time to finish its work.
 * @param {import("./support/player.js").Player} player
 */
async function fallsAsleep(player) {
  for (let tries = 0; tries < 20; tries++) {
    const before = (await seenIn(player)).wakings;
    await player.waitForTimeout(400);
    if ((await seenIn(player)).wakings === before) return true;
  }
  return false;
}

test("real keys are recorded, and the desktop plays them to the same trace", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, jumpy);
  assert.equal(await page.title(), "Jumpy!");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.press("Space");
  await untilReplayHas(page, /"space", "right"/);
  await page.keyboard.up("ArrowRight");
  await untilReplayHas(page, /keys = \[\]/);
  await page.keyboard.press("p");
  assert.equal(await trace(page), desktopTrace("jumpy_part4", await replay(page)));
});

test("keys have the desktop's names, and the browser keeps its shortcuts", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, jumpy);
  await page.keyboard.press("Control+y");
  const names = { KeyQ: "q", Digit9: "9", Enter: "return", ShiftRight: "right shift" };
  const more = { Numpad4: "keypad 4", NumpadEnter: "keypad enter", Slash: "/", Home: "home" };
  for (const [code, name] of Object.entries({ ...names, ...more })) {
    await page.keyboard.press(code);
    await untilReplayHas(page, new RegExp(`"${name}"`));
  }
  assert.doesNotMatch(await replay(page), /"y"/);
});

test("dragging a slider changes the run", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  await open(page, linkTo(jumpy, docsReplay("lab_jump"), "at=156&lab"));
  const [before, knob] = [await trace(page), await knobOf(page, "gravity")];
  await page.mouse.move(knob.x, knob.y);
  await page.mouse.down();
  await page.mouse.move(knob.x + 80, knob.y + 300, { steps: 4 });
  await page.mouse.up();
  assert.match(await replay(page), /frame = 157,.* gravity = [3-9]/);
  assert.notEqual(await trace(page), before);
});

test("the canvas has the display's own pixels, with sharp edges", async (t) => {
  for (const deviceScaleFactor of [1, 1.25, 3]) {
    const page = await watchedPage(t, browser, { ...LAPTOP, deviceScaleFactor });
    await open(page, `${jumpy}#at=60`);
    await settle(page);
    const { width, colors } = await page.locator("canvas").evaluate((element) => {
      const { width, height } = /** @type {HTMLCanvasElement} */ (element);
      const pen = /** @type {HTMLCanvasElement} */ (element).getContext("2d");
      const game = pen?.getImageData(0, 0, width, height * 0.8).data.buffer;
      return { width, colors: new Set(new Uint32Array(game ?? new ArrayBuffer(0))).size };
    });
    const shown = (await boxOf(page.locator("canvas"))).width * deviceScaleFactor;
    assert.ok(Math.abs(width - shown) < 0.1, `${width} pixels are stretched over ${shown}`);
    assert.equal(colors, 3);
  }
});

test("the rate is the lesson's at 60 Hz and at 144, and even when the display wavers", async (t) => {
  const page = await watchedPage(t, browser);
  await page.addInitScript(() => {
    window.requestAnimationFrame = (call) => Number(Object.assign(window, { call }) && 1);
  });
  for (const hertz of [60, 144]) {
    await page.goto("about:blank");
    await page.goto(jumpy);
    await page.waitForFunction(() => window.game, null, { polling: 20 });
    const counts = await page.evaluate((rate) => {
      const start = performance.now() + 10_000;
      return Array.from({ length: 2 * rate + 1 }, (_, n) => {
        Reflect.get(window, "call")(start + (n * 1000) / rate + [0, -0.4, 0.4][n % 3]);
        return window.game.trace().split("\n").length;
      });
    }, hertz);
    const steps = counts.slice(1).map((count, n) => count - counts[n]);
    assert.equal(counts[2 * hertz] - counts[0], 120, `at ${hertz} Hz`);
    assert.equal(Math.max(...steps), 1, `at ${hertz} Hz`);
  }
});

test("it sleeps while it is paused or scrolled away, and wakes again", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  const player = await inFrame(page, jumpy);
  await untilFrames(player, 5);
  await page.evaluate(() => scrollTo(0, 3000));
  assert.ok(await fallsAsleep(player));
  await page.evaluate(() => scrollTo(0, 0));
  await untilFrames(player, (await frames(player)) + 5);
  await click(player, "pause");
  assert.ok(await fallsAsleep(player));
});

test("in a frame, a click takes the keyboard from the page, and Esc gives it back", async (t) => {
  const page = await watchedPage(t, browser);
  const player = await inFrame(page, jumpy);
  assert.ok(await player.isVisible("#invitation"));
  await player.click("canvas");
  assert.ok(await player.isHidden("#invitation"));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await page.keyboard.down("ArrowLeft");
  await untilReplayHas(player, /"left"/);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await page.keyboard.press("Escape");
  await untilReplayHas(player, /"left"[^]*keys = \[\]/);
  assert.ok(await player.isVisible("#invitation"));
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => scrollY > 0);
});

test("the click that takes the keyboard does not close a draft, and the next does", async (t) => {
  const player = await inFrame(await watchedPage(t, browser), turtle);
  await player.click("canvas");
  await untilFrames(player, (await frames(player)) + 3);
  await player.click("canvas");
  assert.match(await message(player), /has closed/);
  await click(player, "start_again");
  assert.ok(await player.isHidden("#message"));
  await untilFrames(player, 3);
});

test("what the browser keeps for itself has a button", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, `${jumpy}#at=20`);
  await settle(page);
  const look = () => page.evaluate(() => document.querySelector("canvas")?.toDataURL());
  const plain = await look();
  await click(page, "numbers");
  await settle(page);
  assert.notEqual(await look(), plain);

  const [picture] = await Promise.all([page.waitForEvent("download"), click(page, "save_picture")]);
  const png = readFileSync(await picture.path());
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [320, 480]);

  await click(page, "full_screen");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("Doodle Jump is heard after the first key, unless it is muted", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  await open(page, doodle);
  await page.keyboard.press("m");
  await page.keyboard.down("Space");
  await untilFrames(page, (await frames(page)) + 30);
  assert.deepEqual((await seenIn(page)).sounds, []);
  await page.keyboard.press("m");
  await page.waitForFunction(() => Reflect.get(window, "seen").sounds.length > 0);
});

test("hints name the keys of a French keyboard", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  await page.addInitScript(() => {
    const layout = new Map(Object.entries({ KeyA: "q", KeyM: ",", Comma: ";", Period: ":" }));
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => layout } });
  });
  await open(page, `${jumpy}#at=1`);
  await page.keyboard.press("KeyM");
  await placeOf(page, /, unmute.*; : step/);
});
