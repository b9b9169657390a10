// The strokes that web/painter.rs paints with. All sizes are in the canvas's own pixels.

import { bytesIn, picture } from "player/elements.js";
import { download } from "player/files.js";
import { newCanvas, paintImage } from "player/images.js";
import { wake } from "player/loop.js";
import { bytesAt, rust, textAt } from "player/rust.js";

const FONTS = 'Course, "DejaVu Sans", Verdana, sans-serif';
/** Letters are measured this large, where rounding does not matter. Firefox stops at 2000. */
const MEASURING_SIZE = 1024;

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
  let isDown = false;
  for (let n = 0; n < numbers.length; n += 2) {
    const [x, y] = [numbers[n], numbers[n + 1]];
    if (isDown) pen.lineTo(x, y);
    else pen.moveTo(x, y);
    // A NaN leaves a gap.
    isDown = Number.isFinite(x + y);
  }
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

  /** @type {(x: number, y: number, radius: number, width: number, rgba: number) => void} */
  stroke_circle(x, y, radius, width, rgba) {
    useColor(rgba);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.lineWidth = width;
    pen.stroke();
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
    pen.lineWidth = width;
    pen.lineCap = pen.lineJoin = "round";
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
   * @type {(start: number, length: number, partStart: number, partLength: number,
   *   keyStart: number, keyLength: number, x: number, y: number, width: number, height: number,
   *   angle: number, opacity: number, smooth: number) => void}
   */
  draw_image(start, _length, partStart, partLength, keyStart, keyLength, x, y, width, height, angle, opacity, smooth) {
    const part = partLength ? [...new Uint32Array(rust.memory.buffer, partStart >>> 0, 4)] : [];
    const colorKey = [...bytesAt(keyStart, keyLength)];
    pen.globalAlpha = opacity;
    paintImage(pen, { start, part, colorKey, width, height, smooth: Boolean(smooth) }, x, y, angle);
    pen.globalAlpha = 1;
  },

  /**
   * Until `save_photo`, the strokes go to a picture out of sight.
   * @type {(width: number, height: number) => void}
   */
  start_photo(width, height) {
    pen = penFor(newCanvas(width, height));
  },

  /** @type {(start: number, length: number) => void} */
  save_photo(start, length) {
    const name = textAt(start, length);
    pen.canvas.toBlob((png) => png && download(name, png));
    pen = screenPen;
  },
};
