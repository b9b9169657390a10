// The game's images, read once and kept by their address in the module.

import { wake } from "./loop.js";
import { bytesAt } from "./rust.js";

/** A game that scrolls across a sheet asks for a new part on every frame. */
const MOST_PARTS = 300;

/**
 * There is nothing while one is being read.
 * @type {Map<number, ImageBitmap | "broken" | undefined>}
 */
const sheets = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const parts = new Map();

/**
 * The whole image, or a copy of a part of it, so that its neighbours cannot blur into it. Where the
 * part runs past the sheet, the copy is smaller.
 * @param {number} start
 * @param {number[]} part Its x, y, width and height, or nothing for the whole.
 */
export function imageAt(start, part) {
  const sheet = sheets.get(start);
  if (typeof sheet !== "object") return undefined;
  if (part.length === 0) return sheet;
  const [x, y] = part;
  const [width, height] = [Math.min(part[2], sheet.width - x), Math.min(part[3], sheet.height - y)];
  const name = `${start} ${part}`;
  if (width > 0 && height > 0 && !parts.has(name)) {
    if (parts.size >= MOST_PARTS) parts.clear();
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    copy.getContext("2d")?.drawImage(sheet, -x, -y);
    parts.set(name, copy);
  }
  return parts.get(name);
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
