// Buttons on a touch screen for the game's keys. A thumb may slide from one to the next.

import { element, modes, takeFocus } from "player/elements.js";
import { wake } from "player/loop.js";
import { rust, textAt } from "player/rust.js";

const sides = [element("left-pads", HTMLElement), element("right-pads", HTMLElement)];

/**
 * Where each finger that came down on a side is now.
 * @type {Map<number, {x: number, y: number, side: HTMLElement}>}
 */
const fingers = new Map();
/** @type {Set<string>} */
let heldKeys = new Set();

/**
 * A thumb that cannot feel the buttons drifts, so it holds the nearest one on its side.
 * @param {{x: number, y: number, side: HTMLElement}} finger
 */
function keyUnder({ x, y, side }) {
  const pads = [...side.querySelectorAll("button")].map((pad) => {
    const { left, right, top, bottom } = pad.getBoundingClientRect();
    const away = Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
    return { key: pad.value, away };
  });
  return pads.sort((one, other) => one.away - other.away)[0]?.key ?? [];
}

function holdKeys() {
  const keys = new Set([...fingers.values()].flatMap(keyUnder));
  for (const key of heldKeys) if (!keys.has(key)) rust.pad(Number(key), false);
  for (const key of keys) if (!heldKeys.has(key)) rust.pad(Number(key), true);
  heldKeys = keys;
  for (const pad of sides.flatMap((side) => [...side.querySelectorAll("button")])) {
    pad.classList.toggle("held", keys.has(pad.value));
  }
  wake();
}

/** @param {HTMLElement} side */
function watchSide(side) {
  /** @param {PointerEvent} event */
  const place = (event) => {
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, side });
    holdKeys();
  };
  side.addEventListener("pointerdown", (event) => {
    takeFocus();
    side.setPointerCapture(event.pointerId);
    place(event);
  });
  side.addEventListener("pointermove", (event) => fingers.has(event.pointerId) && place(event));
  /** @param {PointerEvent} event */
  const lift = (event) => fingers.delete(event.pointerId) && holdKeys();
  side.addEventListener("pointerup", lift);
  side.addEventListener("pointercancel", lift);
  // Safari zooms on a double tap, and Android opens a menu on a long one, whatever the CSS says.
  side.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  side.addEventListener("contextmenu", (event) => event.preventDefault());
}

function showPads() {
  if (modes.contains("touch")) return;
  modes.add("touch");
  rust.use_touch();
  wake();
}

export function watchPads() {
  sides.forEach(watchSide);
  if (matchMedia("(pointer: coarse)").matches) showPads();
  // A laptop with a touch screen gets them once it has been touched.
  addEventListener("click", (event) => {
    if (event instanceof PointerEvent && event.pointerType === "touch") showPads();
  });
}

export const padImports = {
  clear_pads() {
    for (const side of sides) side.replaceChildren();
  },

  /** @type {(start: number, length: number, side: number, key: number) => void} */
  add_pad(start, length, side, key) {
    const pad = { value: String(key), textContent: textAt(start, length), tabIndex: -1 };
    sides[side].append(Object.assign(document.createElement("button"), pad));
  },
};
