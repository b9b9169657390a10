// What the game prints, and its panics.

import { tellParent } from "player/parent.js";
import { textAt } from "player/rust.js";

/** The parent is given this many of the last letters that one call to Rust has printed. */
const MOST_PRINTED = 10_000;

let printed = "";

function passOnPrinted() {
  if (printed) tellParent({ type: "print", text: printed.slice(-MOST_PRINTED) });
  printed = "";
}

export const outputImports = {
  /** @type {(start: number, length: number) => void} */
  print(start, length) {
    if (!printed) queueMicrotask(passOnPrinted);
    printed += textAt(start, length);
    if (printed.length > 2 * MOST_PRINTED) printed = printed.slice(-MOST_PRINTED);
  },

  /** @type {(start: number, length: number) => void} */
  report_panic(start, length) {
    const text = textAt(start, length);
    console.warn(text);
    passOnPrinted();
    tellParent({ type: "panic", text });
  },
};
