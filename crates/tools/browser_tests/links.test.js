// A run as a link, and as a file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { LAPTOP, launch, watchedPage } from "./support/browser.js";
import { ROOT, SCRATCH, busyReplay, desktopTrace, docsReplay, share } from "./support/course.js";
import { click, frames, linkTo, message, open, replay, saved } from "./support/player.js";
import { settle, trace, untilFrames, untilReplayHas } from "./support/player.js";
import { knobOf, placeOf, spyOn } from "./support/spy.js";

/** @typedef {import("./support/browser.js").Page} Page */

const released = ["jumpy_part4", "turtle_jump", "cannon"];
const pages = share(...released);
const [jumpy] = pages;
const example = docsReplay("lab_example");
const browser = await launch();
after(() => browser.close());

/**
 * The picture, painted afresh: painting it in patches may smooth an edge a little differently.
 * @param {Page} page
 */
async function look(page) {
  await page.dispatchEvent("canvas", "contextrestored");
  await settle(page);
  return page.evaluate(() => document.querySelector("canvas")?.toDataURL());
}

/**
 * Changes the address of a page that is open, and gives the message that it then shows.
 * @param {Page} page
 * @param {string} hash
 */
const messageFor = (page, hash) =>
  page.evaluate(async (it) => {
    location.hash = it;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    return document.getElementById("message-text")?.textContent ?? "";
  }, hash);

/** @type {(page: Page, content: Buffer) => Promise<void>} */
async function drop(page, content) {
  const dataTransfer = await page.evaluateHandle((letters) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));
    transfer.items.add(new File([bytes], "run.toml"));
    return transfer;
  }, content.toString("base64"));
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

/**
 * The link that is offered to be copied by hand, where the page may not use the clipboard.
 * @param {Page} page
 */
async function linkByHand(page) {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", {}));
  await click(page, "copy_link");
  await message(page);
  return page.inputValue("#message-link");
}

test("a copied link opens the same run at the same moment", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await watchedPage(t, browser, { ...LAPTOP, permissions });
  await spyOn(page);
  await open(page, linkTo(jumpy, example, "at=25&lab&set=friction=0.25"));
  for (const key of ".23") await page.keyboard.press(key);
  const [run, picture] = [await replay(page), await look(page)];
  await click(page, "copy_link");
  await placeOf(page, /copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await open(page, link);
  assert.match(link, /at=26&lab&show=boxes&hide=arrows&/);
  assert.equal(await replay(page), run);
  assert.ok((await look(page)) === picture);
});

test("a link has a change that was just made, the ruler, the old path and the language", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  await open(page, linkTo(jumpy, "frames = 2", "at=2&lab&lang=zh"));
  const knob = await knobOf(page, "gravity");
  await page.mouse.click(knob.x + 60, knob.y);
  for (const key of "l67") await page.keyboard.press(key);
  await page.mouse.move(100, 200);
  await page.mouse.down();
  await page.mouse.move(180, 400);
  await page.mouse.up();
  const [picture, file] = [await look(page), await saved(page, "save_replay")];
  assert.match(file, /frame = 3, set = \{ gravity = 4/);

  await open(page, await linkByHand(page));
  assert.match(await page.innerText("button[name=copy_link]"), /链接/);
  assert.ok((await look(page)) === picture);
});

test("a slider's number is typed, and no key of it goes further", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  await open(page, linkTo(jumpy, example, "at=2&lab"));
  const number = await placeOf(page, /^1.5 px\/frame²$/);
  await page.mouse.click(number.x + 5, number.y - 5);
  await page.keyboard.type("1.234\n");
  await untilReplayHas(page, /frame = 3, set = \{ gravity = 1.234 \}/);
  assert.match(await linkByHand(page), /&at=2&lab&lang=en&/);
});

test("the links that release 0b3ea0b made open the same runs", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  for (const [index, name] of released.entries()) {
    const stored = `${ROOT}/crates/common/tests/released/0b3ea0b/links/${name}`;
    const hash = readFileSync(`${stored}.txt`, "utf8").trim();
    await open(page, pages[index] + hash);
    assert.equal(await trace(page), readFileSync(`${stored}.csv`, "utf8"));
    const [views] = hash.match(/&at=.*(?=&replay=)/) ?? [];
    assert.ok((await linkByHand(page)).includes(`${views}&lang=`), `${name}: ${views}`);
  }
});

test("a link that release de5db36 made opens the same run, with its grey path", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  const stored = `${ROOT}/crates/common/tests/released/de5db36/links/jumpy_part4`;
  await open(page, jumpy + readFileSync(`${stored}.txt`, "utf8").trim());
  assert.equal(await trace(page), readFileSync(`${stored}.csv`, "utf8"));
  await placeOf(page, /before/);
});

test("each field means what its flag means, and a new hash starts a new run", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, linkTo(jumpy, example, "set=gravity=3&SET=Gravity=1&seed=9&at=2.0&lang=en"));
  const flags = ["--set", "gravity=1", "--seed", "9"];
  assert.equal(await trace(page), desktopTrace("jumpy_part4", example, ...flags));
  assert.match(await replay(page), /seed = 9\n/);

  assert.equal(await messageFor(page, "pause=7"), "");
  await untilFrames(page, 7);
  await settle(page, 10);
  assert.equal(await frames(page), 7);

  const looks = new Set();
  for (const fields of ["", "&lab", "&lab&hide=arrows,path", "&lab&show=boxes"]) {
    assert.equal(await messageFor(page, `at=9${fields}`), "");
    looks.add(await look(page));
  }
  assert.equal(looks.size, 4);
});

test("the player speaks the link's language, or else the browser's", async (t) => {
  const page = await watchedPage(t, browser, { ...LAPTOP, locale: "zh-CN" });
  await open(page, jumpy);
  assert.match(await page.innerText("button[name=copy_link]"), /链接/);
  await messageFor(page, "lang=en");
  assert.equal(await page.innerText("button[name=copy_link]"), "Copy link");
});

test("a wrong link gets a message that names the cause", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, jumpy);
  for (const [hash, cause] of Object.entries({
    "at=soon": /`at`.*`soon` is not a whole number/,
    "at=10000001": /from 0 to 10000000/,
    "lang=fr": /`lang`.*`en` or `zh`/,
    "seed=-1": /`seed`/,
    "set=gravity=99": /gravity = 99.* out of range/,
    "set=mass=1": /no setting `mass`/,
    "show=everything": /everything/,
    "colour=<b>": /`colour`.*no such field/,
    "replay=format=9": /format/,
    'replay=frames=5%0Aevents=[{frame=1,keys=["spcae"]}]': /spcae/,
    "replay=frames=5%0Aevents=[{frame=1,ke%7": /damaged or cut short/,
  })) {
    assert.match(await messageFor(page, hash), cause);
    assert.equal(await page.evaluate(() => window.game), undefined);
    assert.ok(await page.isDisabled("[name=copy_link]"));
  }
  await click(page, "start_again");
  await untilFrames(page, 3);
});

test("a copied link that is cut anywhere is refused", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, linkTo(jumpy, "frames = 120", "at=20"));
  const hash = new URL(await linkByHand(page)).hash.slice(1);
  for (let length = "length".length; length < hash.length; length++) {
    assert.match(await messageFor(page, hash.slice(0, length)), /cut short/, `at ${length}`);
  }
  assert.equal(await messageFor(page, hash), "");
});

test("a run that is too long for a link is offered as a file", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, linkTo(jumpy, busyReplay(9000), "at=50"));
  await click(page, "copy_link");
  assert.match(await message(page), /too long for a link.*frame 50/);
  assert.equal(desktopTrace("jumpy_part4", await saved(page, "save_replay")), await trace(page));
});

test("a dropped replay plays, however it was saved, and a bad one loses nothing", async (t) => {
  const page = await watchedPage(t, browser);
  const notepads = `\uFEFF${example.replaceAll("\n", "\r\n")}`;
  for (const encoding of /** @type {const} */ (["utf8", "utf16le"])) {
    await open(page, `${jumpy}#at=1`);
    await drop(page, Buffer.from(notepads, encoding));
    await untilReplayHas(page, /restart/);
    const desktops = desktopTrace("jumpy_part4", example);
    assert.equal((await trace(page)).slice(0, desktops.length), desktops);
  }
  await drop(page, Buffer.from("<html>"));
  assert.match(await message(page), /run.toml cannot be used as a replay.*line 1/);
  await click(page, "close");
  const buffer = Buffer.alloc(8_000_001, " ");
  await page.setInputFiles("#chooser", { name: "big.toml", mimeType: "text/plain", buffer });
  assert.match(await message(page), /big.toml.*8 MB/);
  assert.match(await replay(page), /restart/);
});

test("the numbers can be saved for a spreadsheet, and WeChat is told that it cannot save", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, linkTo(jumpy, example, "at=5"));
  const sheet = join(SCRATCH, "sheet.csv");
  desktopTrace("jumpy_part4", example, "--csv", sheet);
  assert.equal(await saved(page, "save_trace"), readFileSync(sheet, "utf8"));
  assert.match(readFileSync(sheet, "utf8"), /^frame,time \(s\),x \(px\),y \(px\),vx \(px\/frame\)/);

  const inApp = await watchedPage(t, browser, { ...LAPTOP, userAgent: "MicroMessenger/8.0" });
  await open(inApp, jumpy);
  await click(inApp, "save_replay");
  assert.match(await message(inApp), /cannot save a file/);
});

test("another game's file gives only its keys, and U brings back the run before it", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  const keys = docsReplay("jumpy_jump");
  await open(page, linkTo(pages[1], keys, "at=1&set=fps=30"));
  const [turtles, link] = [await replay(page), await linkByHand(page)];
  await open(page, jumpy + link.slice(link.indexOf("#")));
  await placeOf(page, /another game/);
  assert.equal(await trace(page), desktopTrace("jumpy_part4", keys));

  await open(page, linkTo(jumpy, example, "at=25"));
  const run = await replay(page);
  await drop(page, Buffer.from(turtles));
  await placeOf(page, /another game/);
  assert.ok((await trace(page)).startsWith(desktopTrace("jumpy_part4", keys)));
  await page.keyboard.press("u");
  await placeOf(page, /is back/);
  assert.equal(await replay(page), run);
});
