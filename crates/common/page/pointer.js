// The mouse, or one finger, on the canvas.

import { element, isGame, picture, takeFocus } from "player/elements.js";
import { wake } from "player/loop.js";
import { isFramed } from "player/parent.js";
import { rust } from "player/rust.js";

/** How far a wheel or a touchpad scrolls for one notch, in pixels. */
const NOTCH = 50;
/** A finger that has gone this many pixels sideways is dragging. */
const SIDEWAYS = 8;
/** Left, right and middle, as bits of `PointerEvent.buttons`. */
const MOUSE_BUTTONS = [1, 2, 4];

let buttonsDown = 0;
/** @type {number | undefined} */
let pointerDown;
/**
 * Where a finger came down that may be about to scroll the page. Rust has not been told of it.
 * @type {PointerEvent | undefined}
 */
let undecided;
let scrolled = 0;

const hasFocus = () => isGame(document.activeElement) && document.hasFocus();

/**
 * How far across and down the canvas it is, from 0 to 1.
 * @type {(event: MouseEvent) => [number, number]}
 */
function placeOf({ clientX, clientY }) {
  const box = picture.getBoundingClientRect();
  return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
}

/**
 * Only the first button down and the last one up have events of their own.
 * @param {PointerEvent} event
 */
function passOn(event) {
  if (event.type === "pointerdown") pointerDown = event.pointerId;
  const [x, y] = placeOf(event);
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

/** @param {PointerEvent} event */
function mayScrollPage(event) {
  if (!isFramed || event.pointerType === "mouse") return false;
  return !hasFocus() || !rust.wants_drag(...placeOf(event));
}

/**
 * A tap or a sideways drag is the player's. The browser cancels a finger that scrolls.
 * @type {(start: PointerEvent, event: PointerEvent) => void}
 */
function decide(start, event) {
  const across = Math.abs(event.clientX - start.clientX);
  const down = Math.abs(event.clientY - start.clientY);
  if (event.type === "pointermove" && across < Math.max(SIDEWAYS, down)) return;
  undecided = undefined;
  if (event.type === "pointercancel") return;
  passOn(start);
  passOn(event);
  takeFocus();
}

/** @param {PointerEvent} event */
function follow(event) {
  const followed = undecided?.pointerId ?? pointerDown;
  if (followed !== undefined && event.pointerId !== followed) return;
  if (undecided) return decide(undecided, event);
  if (event.type === "pointerdown") picture.setPointerCapture(event.pointerId);
  if (event.type === "pointerdown" && mayScrollPage(event)) undecided = event;
  else passOn(event);
}

/** @param {WheelEvent} event */
function scroll(event) {
  // An event that cannot be cancelled is part of a scroll that began elsewhere.
  if (!hasFocus() || event.ctrlKey || !event.cancelable) return;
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
  // A finger that Rust has been told of must not scroll.
  const holdPageStill = (/** @type {TouchEvent} */ event) => {
    if (pointerDown !== undefined && event.cancelable) event.preventDefault();
  };
  picture.addEventListener("touchmove", holdPageStill, { passive: false });

  // A click anywhere but on a message's words gives the game the keyboard, or leaves it there.
  const message = element("message", HTMLElement);
  addEventListener("mousedown", (event) => {
    const isButton = event.target instanceof HTMLButtonElement;
    if (!isButton && event.composedPath().includes(message)) return;
    event.preventDefault();
    takeFocus();
  });
}
