// The keyboard is the game's while the canvas has the focus, and the page's when it has not.

import { modes, picture, takeFocus } from "player/elements.js";
import { wake } from "player/loop.js";
import { isFramed } from "player/parent.js";
import { rust, send } from "player/rust.js";

/** A player gives the keyboard back when less of it than this is in sight. */
const LEAST_IN_SIGHT = 0.2;

function giveBack() {
  picture.blur();
  if (isFramed) window.parent.focus();
}

/** @param {KeyboardEvent} event */
function passOn(event) {
  const down = event.type === "keydown";
  if (down && event.code === "Escape") return giveBack();
  // macOS tells of no key that is let go while Command is down.
  if (!down && event.key === "Meta") rust.lose_focus();

  send(event.code);
  const isShortcut = down && (event.ctrlKey || event.metaKey || event.altKey);
  if (rust.key(down, event.repeat, isShortcut)) event.preventDefault();
  wake();
}

/** @typedef {Iterable<[code: string, typed: string]>} KeyboardLayout */

/**
 * Only Chromium tells a page what each key types, and only if the page is secure.
 * @returns {Promise<KeyboardLayout>}
 */
export async function findLayout() {
  return (await Reflect.get(navigator, "keyboard")?.getLayoutMap?.().catch(() => [])) ?? [];
}

/** @param {KeyboardLayout} layout */
export function useLayout(layout) {
  for (const [code, typed] of layout) send(code, typed);
  rust.use_layout();
}

export function watchKeyboard() {
  picture.addEventListener("keydown", passOn);
  picture.addEventListener("keyup", passOn);
  picture.addEventListener("blur", () => {
    rust.lose_focus();
    wake();
  });
  // A player in another page waits to be clicked, or for that page to give its frame the focus.
  modes.toggle("framed", isFramed);
  if (!isFramed || document.hasFocus()) takeFocus();
  if (!isFramed) return;
  addEventListener("focus", takeFocus);
  const sightChanged = (/** @type {IntersectionObserverEntry[]} */ changes) => {
    const isHidden = changes[changes.length - 1].intersectionRatio < LEAST_IN_SIGHT;
    if (isHidden && document.hasFocus()) giveBack();
  };
  new IntersectionObserver(sightChanged, { threshold: [0, LEAST_IN_SIGHT] }).observe(document.body);
}
