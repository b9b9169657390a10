// A player on a small phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { LAPTOP, PHONE, launch, watchedPage } from "./support/browser.js";
import { desktopTrace, docsReplay, share } from "./support/course.js";
import { boxOf, fingers, middleOf, open, padsOf, untilReplayHas } from "./support/player.js";
import { linkTo, replay, settle, trace, untilFrames } from "./support/player.js";
import { knobOf, placeOf, spyOn } from "./support/spy.js";

const programs = ["doodle_jump", "diagonal_movement", "cannon", "jumpy_part4"];
const [doodle, diagonal, cannon, jumpy] = share(...programs);
const browser = await launch();
after(() => browser.close());

test("Doodle Jump's buttons are there from the title screen, and all fit", async (t) => {
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    const page = await watchedPage(t, browser, { ...PHONE, viewport });
    await open(page, doodle);
    assert.deepEqual(await padsOf(page), ["← →", "↑ Space"]);
    for (const button of await page.locator("button:visible").all()) {
      const { x, y, width, height } = await boxOf(button);
      assert.ok(x >= 0 && x + width <= viewport.width && y + height <= viewport.height);
      assert.ok(Math.min(width, height) >= 44, `${await button.innerText()} is too small`);
    }
  }
});

test("two thumbs work at once, one may slide, and nothing scrolls or zooms", async (t) => {
  const page = await watchedPage(t, browser, PHONE);
  await open(page, doodle);
  const touch = await fingers(page);
  const [left, right, space] = await Promise.all(
    ["←", "→", "Space"].map((name) => middleOf(page.getByRole("button", { name }))),
  );
  await touch(right);
  await touch(right, space);
  await untilReplayHas(page, /"space", "right"/);
  await touch({ x: left.x, y: left.y - 90 }, { x: space.x + 20, y: space.y });
  await untilReplayHas(page, /"space", "left"/);
  await touch();
  await untilReplayHas(page, /"space", "left"[^]*keys = \[\]/);
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport?.scale]), [0, 1]);
});

test("a game of four directions has two for each thumb, to make diagonals", async (t) => {
  const page = await watchedPage(t, browser, PHONE);
  await open(page, diagonal);
  assert.deepEqual(await padsOf(page), ["← →", "↓ ↑"]);
});

test("a finger is the mouse, in the game's coordinates, and the desktop replays both", async (t) => {
  for (const device of [PHONE, LAPTOP]) {
    const page = await watchedPage(t, browser, device);
    await open(page, cannon);
    await untilFrames(page, 2);
    const canvas = await boxOf(page.locator("canvas"));
    const scale = canvas.width / 800;
    const aim = { x: canvas.x + 300.5 * scale, y: canvas.y + 200.5 * scale };
    await (device === PHONE ? page.touchscreen.tap(aim.x, aim.y) : page.mouse.click(aim.x, aim.y));
    await untilReplayHas(page, /"mouse left"[^]*keys = \[\]/);
    await page.keyboard.press("p");

    const run = await replay(page);
    assert.match(run, /mouse = [^]*(299|30[01]),(199|20[01])/);
    assert.equal(await trace(page), desktopTrace("cannon", run));
    assert.doesNotMatch(await trace(page), /,0,0\n$/, "the shot is in the air");
  }
});

test("a finger opens the lab, and drags a slider", async (t) => {
  const page = await watchedPage(t, browser, PHONE);
  await spyOn(page);
  await open(page, linkTo(jumpy, docsReplay("lab_jump"), "at=156"));
  await page.tap("button[name=lab]");
  await placeOf(page, /^sliders$/);
  // Opening the lab makes the buttons smaller, and so moves it.
  await settle(page, 5);
  const tab = await placeOf(page, /^sliders$/);
  await page.touchscreen.tap(tab.x, tab.y);

  const [knob, touch] = [await knobOf(page, "friction"), await fingers(page)];
  for (const way of [0, 30, 60]) await touch({ x: knob.x + way, y: knob.y - way });
  await touch();
  assert.match(await replay(page), /frame = 157,.* friction = 0\.[2-9]/);
});

test("a finger on a slider's number gets a box to type in", async (t) => {
  const page = await watchedPage(t, browser, PHONE);
  await spyOn(page);
  await open(page, linkTo(jumpy, docsReplay("lab_jump"), "at=156&lab&set=friction=0.37"));
  const touch = await fingers(page);
  for (const words of [/^sliders$/, /^0\.37/]) {
    const { x, y } = await placeOf(page, words);
    await touch({ x: x + 8, y: y - 4 });
    // A real finger rests for a moment. The box opens meanwhile, and must keep the focus.
    await settle(page);
    await touch();
  }
  await settle(page);
  await page.locator("#message-number:focus").waitFor();
  await page.keyboard.type("0.125\n");
  await untilReplayHas(page, /friction = 0\.125/);
  await page.locator("#message").waitFor({ state: "hidden" });
});

test("a finger brings back the recording that a touch in the past replaced", async (t) => {
  const page = await watchedPage(t, browser, PHONE);
  await spyOn(page);
  await open(page, linkTo(jumpy, docsReplay("jumpy_jump"), "at=5&lab"));
  const run = await replay(page);
  const touch = await fingers(page);
  const [left, step] = [page.getByRole("button", { name: "←" }), await placeOf(page, /^step$/)];
  await touch(await middleOf(left));
  await touch(await middleOf(left), step);
  await touch();
  await untilReplayHas(page, /"left"/);
  await placeOf(page, /old recording is kept/);
  const undo = await placeOf(page, /^undo$/);
  await page.touchscreen.tap(undo.x, undo.y);
  await placeOf(page, /is back/);
  assert.equal(await replay(page), run);
});
