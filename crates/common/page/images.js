// The game's images, read once and kept by their address in the module.

import { wake } from "player/loop.js";
import { bytesAt } from "player/rust.js";

/** Past this many pixels in all, the copies are thrown away. */
const MOST_PIXELS_COPIED = 8_000_000;
const MOST_COPIES = 500;

/**
 * There is nothing while one is being read.
 * @type {Map<number, ImageBitmap | "broken" | undefined>}
 */
const sheets = new Map();
/**
 * A copy is only noted the first time that it is wanted, since it may never be wanted again.
 * @type {Map<string, HTMLCanvasElement | undefined>}
 */
const copies = new Map();
let pixelsCopied = 0;

/**
 * @typedef {object} Look
 * @property {number} start
 * @property {number[]} part Its x, y, width and height in the sheet, or nothing for the whole.
 * @property {number[]} colorKey The red, green and blue to leave out, or nothing.
 * @property {number} width Negative if it is flipped.
 * @property {number} height
 * @property {boolean} smooth
 */

/** @type {(width: number, height: number) => HTMLCanvasElement} */
export const newCanvas = (width, height) =>
  Object.assign(document.createElement("canvas"), { width, height });

/** @type {(name: string, copy?: HTMLCanvasElement) => void} */
function keep(name, copy) {
  if (copies.size >= MOST_COPIES || pixelsCopied > MOST_PIXELS_COPIED) {
    copies.clear();
    pixelsCopied = 0;
  }
  copies.set(name, copy);
  pixelsCopied += copy ? copy.width * copy.height : 0;
}

/** @type {(pen: CanvasRenderingContext2D, color: number[]) => void} */
function leaveOut(pen, [red, green, blue]) {
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
  }
  pen.putImageData(image, 0, 0);
}

/**
 * A part is copied out, so that its neighbours cannot blur into it. Where it runs past the sheet,
 * the copy is smaller.
 * @param {Look} look
 */
function sourceOf({ start, part, colorKey }) {
  const sheet = sheets.get(start);
  if (typeof sheet !== "object") return undefined;
  if (part.length === 0 && colorKey.length === 0) return sheet;
  const [x = 0, y = 0, across = Infinity, down = Infinity] = part;
  const [width, height] = [Math.min(across, sheet.width - x), Math.min(down, sheet.height - y)];
  const name = `${start} ${part} ${colorKey}`;
  if (width > 0 && height > 0 && !copies.has(name)) {
    const pen = newCanvas(width, height).getContext("2d");
    pen?.drawImage(sheet, -x, -y);
    if (pen && colorKey.length > 0) leaveOut(pen, colorKey);
    keep(name, pen?.canvas);
  }
  return copies.get(name);
}

/** @type {(pen: CanvasRenderingContext2D, look: Look, x: number, y: number, angle: number) => void} */
function stretch(pen, look, x, y, angle) {
  const source = sourceOf(look);
  if (!source) return;
  const [, , across = source.width, down = source.height] = look.part;
  pen.imageSmoothingEnabled = look.smooth;
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(look.width / across, look.height / down);
  pen.drawImage(source, -across / 2, -down / 2);
  pen.resetTransform();
}

/**
 * Stretching is slow without a graphics card, so an image that keeps its size is stretched once.
 * @param {Look} look
 */
function stretchedCopy(look) {
  const [width, height] = [Math.abs(look.width), Math.abs(look.height)];
  const name = `${look.start} ${look.part} ${look.colorKey} ${look.width} ${look.height} ${look.smooth}`;
  if (!copies.has(name)) {
    keep(name);
  } else if (!copies.get(name) && width * height < MOST_PIXELS_COPIED / 4) {
    const pen = newCanvas(width, height).getContext("2d");
    if (pen) stretch(pen, look, width / 2, height / 2, 0);
    keep(name, pen?.canvas);
  }
  return copies.get(name);
}

/**
 * Paints an image about its centre.
 * @type {typeof stretch}
 */
export function paintImage(pen, look, x, y, angle) {
  const copy = angle === 0 && stretchedCopy(look);
  if (copy) pen.drawImage(copy, x - copy.width / 2, y - copy.height / 2);
  else stretch(pen, look, x, y, angle);
}

export const imageImports = {
  /**
   * 0 while the image is being read, 1 when it is ready, and 2 if it is not a picture.
   * @type {(start: number, length: number) => number}
   */
  load_image(start, length) {
    if (!sheets.has(start)) {
      sheets.set(start, undefined);
      createImageBitmap(new Blob([bytesAt(start, length)]), { colorSpaceConversion: "none" })
        .catch(() => /** @type {const} */ ("broken"))
        .then((sheet) => sheets.set(start, sheet))
        .then(wake);
    }
    const sheet = sheets.get(start);
    return sheet === "broken" ? 2 : Number(Boolean(sheet));
  },
};
