// Notes what a player asks of the browser, so that a test can find things on the canvas.

import { settle } from "./player.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{x: number, y: number}} Place */
/**
 * @typedef {object} Seen
 * @property {Record<string, Place>} words Where each text was last written, in the page's pixels.
 * @property {Place[]} circles
 * @property {number} wakings
 * @property {{loop: boolean}[]} sounds
 */

/** Runs in the page, before its own scripts. */
function install() {
  /** @type {Seen} */
  const seen = { words: {}, circles: [], wakings: 0, sounds: [] };
  Object.assign(window, { seen });

  /** @type {(owner: object, name: string, note: (self: any, ...values: any[]) => void) => void} */
  const watch = (owner, name, note) => {
    const usual = Reflect.get(owner, name);
    Reflect.set(owner, name, /** @this {unknown} */ function (/** @type {unknown[]} */ ...values) {
      note(this, ...values);
      return Reflect.apply(usual, this, values);
    });
  };
  /** @type {(pen: CanvasRenderingContext2D, x: number, y: number) => Place} */
  const inPage = (pen, x, y) => {
    const { left, top } = pen.canvas.getBoundingClientRect();
    return { x: left + x / devicePixelRatio, y: top + y / devicePixelRatio };
  };
  const pens = CanvasRenderingContext2D.prototype;
  watch(pens, "fillText", (pen, text, x, y) => (seen.words[text] = inPage(pen, x, y)));
  watch(pens, "arc", (pen, x, y) => seen.circles.push(inPage(pen, x, y)));
  watch(window, "requestAnimationFrame", (_, call) => call.name === "tick" && seen.wakings++);
  watch(AudioBufferSourceNode.prototype, "start", ({ loop }) => seen.sounds.push({ loop }));
}

/** @param {Page} page */
export const spyOn = (page) => page.addInitScript(install);

/** @type {(player: import("./player.js").Player) => Promise<Seen>} */
export const seenIn = (player) => player.evaluate(() => Reflect.get(window, "seen"));

/**
 * Waits for a text to be written on the canvas, and gives the left end of its baseline.
 * @param {Page} page
 * @param {RegExp} pattern
 * @returns {Promise<Place>}
 */
export async function placeOf(page, pattern) {
  const find = () =>
    page.waitForFunction(
      (it) => Object.entries(Reflect.get(window, "seen").words).find(([text]) => it.test(text))?.[1],
      pattern,
    );
  await find();
  // The first picture may be drawn before the toolbar has taken its share of the page.
  await settle(page);
  return (await find()).jsonValue();
}

/**
 * The knob of a slider: the first circle under its name.
 * @param {Page} page
 * @param {string} setting
 */
export async function knobOf(page, setting) {
  const name = await placeOf(page, new RegExp(`^${setting}$`));
  const below = (await seenIn(page)).circles.filter(({ x, y }) => x > name.x && y > name.y);
  return below.sort((one, other) => one.y - other.y)[0];
}
