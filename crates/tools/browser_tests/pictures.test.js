// The browser paints what the desktop paints.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, watchedPage } from "./support/browser.js";
import { SCRATCH, desktopTrace, docsReplay, share, studentCrate } from "./support/course.js";
import { click, linkTo, open, settle } from "./support/player.js";
import { placeOf, seenIn, spyOn } from "./support/spy.js";

/** @typedef {import("./support/browser.js").Page} Page */

const [[sampler], [doodle]] = [share(studentCrate("sampler")), share("doodle_jump", "cannon")];
const browser = await launch();
after(() => browser.close());

/**
 * The red, green, blue and alpha of every pixel of a PNG.
 * @type {(page: Page, png: Buffer) => Promise<Buffer>}
 */
async function pixelsOf(page, png) {
  const letters = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen?.drawImage(image, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([pen?.getImageData(0, 0, image.width, image.height).data ?? ""]));
    await new Promise((done) => (reader.onload = done));
    return String(reader.result).split(",")[1];
  }, png.toString("base64"));
  return Buffer.from(letters, "base64");
}

/** @param {Page} page */
async function savedPicture(page) {
  await page.waitForFunction(() => document.querySelector("canvas")?.style.width);
  const [saved] = await Promise.all([page.waitForEvent("download"), click(page, "save_picture")]);
  return pixelsOf(page, readFileSync(await saved.path()));
}

/**
 * The share of the values that differ by more than `margin`.
 * @type {(one: Buffer, other: Buffer, margin: number) => number}
 */
function shareUnlike(one, other, margin) {
  assert.equal(one.length, other.length);
  return one.filter((value, n) => Math.abs(value - other[n]) > margin).length / one.length;
}

test("every shape, and every way to change an image", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, sampler);
  const pixels = await savedPicture(page);
  /** In halves: "200" is red, and "111" is grey. */
  const colorAt = (/** @type {number[]} */ [x, y]) =>
    [0, 1, 2].map((part) => Math.round(pixels[4 * (700 * y + x) + part] / 12.75) / 10).join("");

  for (const [what, colors, ...places] of /** @type {[string, string, ...number[][]][]} */ ([
    ["a circle", "200 000", [50, 285], [85, 285]],
    ["a ring", "020 000", [180, 250], [150, 250]],
    ["a polygon", "002 000", [240, 240], [260, 260]],
    ["a line is blended once, and has round ends", "111 111", [350, 250], [392, 250]],
    ["a NaN leaves a gap", "200 000", [420, 250], [450, 250]],
    ["a radius below 0", "000", [550, 250]],
    ["square pixels", "200 020 002", [49, 349], [50, 349], [49, 350]],
    ["flipped", "020 200", [125, 325], [175, 325]],
    ["flipped and faded", "001 100", [225, 325], [225, 375]],
    ["turned clockwise", "002 200", [325, 325], [375, 325]],
    ["turned by its EXIF", "002 200", [625, 225], [675, 225]],
    ["a part has none of its neighbours", "200 200", [499, 350], [450, 399]],
    ["a part that runs past the sheet", "020 000", [525, 350], [575, 350]],
    ["a file that is not a PNG", "202", [650, 350]],
  ])) {
    assert.equal(places.map(colorAt).join(" "), colors, what);
  }
});

test("a bad image is warned of, and music loops, starting again with the game", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  await open(page, sampler);
  await placeOf(page, /src\/main.rs:7/);
  await page.keyboard.press("x");
  await page.waitForFunction(() => Reflect.get(window, "seen").sounds.length === 1);
  await page.keyboard.press("r");
  await page.waitForFunction(() => Reflect.get(window, "seen").sounds.length === 2);
  assert.deepEqual((await seenIn(page)).sounds, [{ loop: true }, { loop: true }]);
});

test("ADPCM music is decoded, without its padding, and played at its volume", async (t) => {
  const page = await watchedPage(t, browser);
  await page.addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    /** @type {(this: AudioBufferSourceNode, node: GainNode) => unknown} */
    const note = function (node) {
      const channels = [0, 1].map((side) => [...(this.buffer?.getChannelData(side) ?? [])]);
      Object.assign(window, { heard: { channels, volume: node.gain.value } });
      return Reflect.apply(connect, this, [node]);
    };
    Reflect.set(AudioBufferSourceNode.prototype, "connect", note);
  });
  await open(page, sampler);
  const heard = await page.waitForFunction(() => Reflect.get(window, "heard"));
  const { channels, volume } = await heard.jsonValue();
  assert.equal(volume, 0.25);
  for (const [side, pitch] of [200, 300].entries()) {
    assert.equal(channels[side].length, 2000);
    for (let n = 100; n < 1900; n++) {
      const wanted = 0.5 * Math.sin((2 * Math.PI * pitch * n) / 8000);
      assert.ok(Math.abs(channels[side][n] - wanted) < 0.03, `sample ${n} at ${pitch} Hz`);
    }
  }
});

test("Doodle Jump's picture is the desktop's, but for the edges of things", async (t) => {
  const page = await watchedPage(t, browser);
  const [run, path] = [docsReplay("doodle_climb"), join(SCRATCH, "desktop.png")];
  desktopTrace("doodle_jump", run, "--frames", "300", "--screenshot", path);
  const desktops = await pixelsOf(page, readFileSync(path));

  await open(page, linkTo(doodle, run, "at=300"));
  const unlike = shareUnlike(await savedPicture(page), desktops, 48);
  await open(page, linkTo(doodle, run, "at=330"));
  const later = shareUnlike(await savedPicture(page), desktops, 48);
  assert.ok(unlike < 0.005 && later > 0.02, `${unlike} differs, and ${later} of a later frame`);
});

test("painting only what has changed gives the picture that painting it all does", async (t) => {
  const page = await watchedPage(t, browser);
  const look = async () => {
    await settle(page, 5);
    const address = await page.evaluate(() => document.querySelector("canvas")?.toDataURL());
    return pixelsOf(page, Buffer.from(address?.split(",")[1] ?? "", "base64"));
  };
  await open(page, linkTo(doodle, docsReplay("doodle_climb"), "at=280&lab"));
  for (const key of [...".........3......", "F3", ...",,,,1..6.."]) {
    await page.keyboard.press(key);
    await settle(page, 1);
  }
  const patched = await look();
  await page.dispatchEvent("canvas", "contextrestored");
  assert.ok(shareUnlike(patched, await look(), 48) < 0.00001);
});
