// The mouse, or one finger, on the canvas.

import { element, picture, takeFocus } from "player/elements.js";
import { wake } from "player/loop.js";
import { rust } from "player/rust.js";

/** How far a wheel or a touchpad scrolls for one notch, in pixels. */
const NOTCH = 50;
/** Left, right and middle, as bits of `PointerEvent.buttons`. */
const MOUSE_BUTTONS = [1, 2, 4];

let buttonsDown = 0;
/** @type {number | undefined} */
let pointerDown;
let scrolled = 0;

const hasFocus = () => document.activeElement === picture && document.hasFocus();

/**
 * Only the first button down and the last one up have events of their own.
 * @param {PointerEvent} event
 */
function follow(event) {
  if (pointerDown !== undefined && event.pointerId !== pointerDown) return;
  if (event.type === "pointerdown") {
    pointerDown = event.pointerId;
    picture.setPointerCapture(event.pointerId);
  }
  const box = picture.getBoundingClientRect();
  const x = (event.clientX - box.left) / box.width;
  const y = (event.clientY - box.top) / box.height;
  if (event.type !== "pointercancel") rust.pointer_move(x, y);

  const buttons = pointerDown === undefined ? 0 : event.buttons;
  for (const button of MOUSE_BUTTONS) {
    if (buttons & ~buttonsDown & button) rust.pointer_down(x, y, button, hasFocus());
    if (buttonsDown & ~buttons & button) rust.pointer_up(button);
  }
  buttonsDown = buttons;
  if (!buttons) pointerDown = undefined;
  wake();
}

/** @param {WheelEvent} event */
function scroll(event) {
  if (!hasFocus() || event.ctrlKey) return;
  const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  scrolled += inPixels ? event.deltaY : Math.sign(event.deltaY) * NOTCH;
  const notches = Math.abs(scrolled) >= NOTCH ? -Math.sign(scrolled) : 0;
  if (notches) scrolled = 0;
  if (rust.wheel(notches)) event.preventDefault();
  wake();
}

export function watchPointer() {
  picture.addEventListener("pointerdown", follow);
  picture.addEventListener("pointermove", follow);
  picture.addEventListener("pointerup", follow);
  picture.addEventListener("pointercancel", follow);
  picture.addEventListener("wheel", scroll, { passive: false });
  picture.addEventListener("contextmenu", (event) => event.preventDefault());

  // A click anywhere but on a message's words gives the game the keyboard, or leaves it there.
  const message = element("message", HTMLElement);
  addEventListener("mousedown", (event) => {
    const isButton = event.target instanceof HTMLButtonElement;
    if (!isButton && event.composedPath().includes(message)) return;
    event.preventDefault();
    takeFocus();
  });
}
