// The strokes that web/painter.rs paints with. All sizes are in the canvas's own pixels.

import { bytesIn, picture } from "./elements.js";
import { download } from "./files.js";
import { wake } from "./loop.js";
import { bytesAt, rust, textAt } from "./rust.js";

const FONTS = 'Course, "DejaVu Sans", Verdana, sans-serif';
/** Letters are measured this large, where rounding does not matter. */
const MEASURING_SIZE = 2048;

/** @param {HTMLCanvasElement} canvas */
function penFor(canvas) {
  const context = canvas.getContext("2d", { alpha: false });
  if (context) return context;
  throw new Error("there is no 2D canvas");
}

const screenPen = penFor(picture);
let pen = screenPen;
/** What the pen was last given. Giving it the same again is slow. */
let penColor = NaN;
let penFont = "";

/**
 * By their address in the module. There is nothing while one is being read.
 * @type {Map<number, ImageBitmap | "broken" | undefined>}
 */
const bitmaps = new Map();

/** @param {number} rgba */
function useColor(rgba) {
  if (rgba === penColor) return;
  penColor = rgba;
  pen.fillStyle = pen.strokeStyle = `#${(rgba >>> 0).toString(16).padStart(8, "0")}`;
}

/** @type {(size: number, bold: boolean) => void} */
function useFont(size, bold) {
  const font = `${bold ? "bold " : ""}${size}px ${FONTS}`;
  if (font !== penFont) pen.font = penFont = font;
}

function forgetPen() {
  [penColor, penFont] = [NaN, ""];
}

/** @type {(start: number, count: number) => void} */
function tracePath(start, count) {
  const numbers = new Float64Array(rust.memory.buffer, start >>> 0, 2 * count);
  pen.beginPath();
  for (let n = 0; n < numbers.length; n += 2) pen.lineTo(numbers[n], numbers[n + 1]);
}

function repaint() {
  rust.repaint();
  wake();
}

export async function prepareCanvas() {
  // A phone takes the canvas's memory away when it is short.
  picture.addEventListener("contextrestored", repaint);
  const regular = new FontFace("Course", bytesIn("regular-font"));
  const bold = new FontFace("Course", bytesIn("bold-font"), { weight: "bold" });
  // A browser that is set to refuse fonts uses its own.
  for (const font of await Promise.allSettled([regular.load(), bold.load()])) {
    if (font.status === "fulfilled") document.fonts.add(font.value);
  }
}

export const canvasImports = {
  /** @type {(x: number, y: number, width: number, height: number) => void} */
  clip(x, y, width, height) {
    forgetPen();
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
  },

  unclip() {
    forgetPen();
    pen.restore();
  },

  /** @type {(x: number, y: number, width: number, height: number, rgba: number) => void} */
  fill_rect(x, y, width, height, rgba) {
    useColor(rgba);
    pen.fillRect(x, y, width, height);
  },

  /** @type {(x: number, y: number, radius: number, rgba: number) => void} */
  fill_circle(x, y, radius, rgba) {
    useColor(rgba);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  },

  /** @type {(start: number, count: number, rgba: number) => void} */
  fill_polygon(start, count, rgba) {
    useColor(rgba);
    tracePath(start, count);
    pen.fill();
  },

  /** @type {(start: number, count: number, width: number, rgba: number) => void} */
  stroke_line(start, count, width, rgba) {
    useColor(rgba);
    tracePath(start, count);
    Object.assign(pen, { lineWidth: width, lineCap: "round", lineJoin: "round" });
    pen.stroke();
  },

  /**
   * @type {(start: number, length: number, x: number, baseline: number, size: number,
   *   bold: boolean, rgba: number) => void}
   */
  fill_text(start, length, x, baseline, size, bold, rgba) {
    useColor(rgba);
    useFont(size, bold);
    pen.fillText(textAt(start, length), x, baseline);
  },

  /** @type {(letter: number, bold: boolean) => number} */
  letter_width(letter, bold) {
    forgetPen();
    useFont(MEASURING_SIZE, bold);
    return pen.measureText(String.fromCodePoint(letter)).width / MEASURING_SIZE;
  },

  /**
   * 0 while the image is being read, 1 when it is ready, and 2 if it is not a picture.
   * @type {(start: number, length: number) => number}
   */
  load_image(start, length) {
    if (!bitmaps.has(start)) {
      bitmaps.set(start, undefined);
      createImageBitmap(new Blob([bytesAt(start, length)]), { colorSpaceConversion: "none" })
        .catch(() => /** @type {const} */ ("broken"))
        .then((bitmap) => bitmaps.set(start, bitmap))
        .then(wake);
    }
    const bitmap = bitmaps.get(start);
    return bitmap === "broken" ? 2 : Number(Boolean(bitmap));
  },

  /**
   * @type {(start: number, length: number, x: number, y: number, width: number, height: number,
   *   mirrored: boolean) => void}
   */
  draw_image(start, _length, x, y, width, height, mirrored) {
    const bitmap = bitmaps.get(start);
    if (typeof bitmap !== "object") return;
    if (mirrored) pen.setTransform(-1, 0, 0, 1, 2 * x + width, 0);
    pen.drawImage(bitmap, x, y, width, height);
    if (mirrored) pen.resetTransform();
  },

  /**
   * Until `save_photo`, the strokes go to a picture out of sight.
   * @type {(width: number, height: number) => void}
   */
  start_photo(width, height) {
    pen = penFor(Object.assign(document.createElement("canvas"), { width, height }));
  },

  /** @type {(start: number, length: number) => void} */
  save_photo(start, length) {
    const name = textAt(start, length);
    pen.canvas.toBlob((png) => png && download(name, png));
    pen = screenPen;
  },
};
