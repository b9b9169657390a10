// The keyboard is the game's while the canvas has the focus, and the page's when it has not.

import { isGame, modes, picture, takeFocus, typing } from "player/elements.js";
import { wake } from "player/loop.js";
import { isFramed, tellParent, whenParentSays } from "player/parent.js";
import { rust, send } from "player/rust.js";

/** A player gives the keyboard back when less of it than this is in sight. */
const LEAST_IN_SIGHT = 0.2;

function giveBack() {
  picture.blur();
  typing.blur();
  if (isFramed) window.parent.focus();
}

/**
 * For somebody who came by the keyboard, Tab goes on to the next control. For others it is the lab.
 * @param {boolean} on
 */
function setByKeyboard(on) {
  modes.toggle("by-keyboard", on);
  rust.leave_tab_to_page(on);
  wake();
}

/** @param {KeyboardEvent} event */
function passOn(event) {
  const { code, key } = event;
  const down = event.type === "keydown";
  // Shift+Tab is a way out of every game.
  if (down && (event.isComposing || key === "Process" || (code === "Tab" && event.shiftKey))) return;
  // macOS tells of no key that is let go while Command is down.
  if (!down && key === "Meta") rust.lose_focus();

  send(code);
  const isThePages = code === "Escape" || (code === "Tab" && modes.contains("by-keyboard"));
  const isShortcut = down && (isThePages || event.ctrlKey || event.metaKey || event.altKey);
  const isTaken = rust.key(down, event.repeat, isShortcut);
  const isText = event.target === typing && ([...key].length === 1 || ["Dead", "Unidentified"].includes(key));
  if (isTaken && !isText) event.preventDefault();
  if (!isTaken && down && code === "Escape") giveBack();
  wake();
}

/** @param {Event} event */
function passOnText(event) {
  if (event instanceof InputEvent && event.isComposing) return;
  send(typing.value);
  typing.value = "";
  rust.type_text();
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
  for (const part of /** @type {HTMLElement[]} */ ([picture, typing])) {
    part.addEventListener("keydown", passOn);
    part.addEventListener("keyup", passOn);
    part.addEventListener("blur", ({ relatedTarget }) => {
      if (!isGame(relatedTarget)) rust.lose_focus();
      wake();
    });
  }
  typing.addEventListener("input", passOnText);
  typing.addEventListener("compositionend", passOnText);
  // A Tab that is let go here, and was not the game's, has moved the focus.
  let tabWasTaken = false;
  addEventListener("keydown", (event) => event.key === "Tab" && (tabWasTaken = event.defaultPrevented));
  addEventListener("keyup", ({ key, altKey }) => {
    if (key !== "Tab" || altKey) return;
    if (!tabWasTaken) setByKeyboard(true);
    tabWasTaken = false;
  });
  addEventListener("pointerdown", () => setByKeyboard(false));
  whenParentSays("by_keyboard", () => setByKeyboard(true));
  // A player in another page waits to be clicked, or for that page to give its frame the focus.
  modes.toggle("framed", isFramed);
  if (!isFramed || document.hasFocus()) takeFocus();
  if (!isFramed) return;
  addEventListener("focus", takeFocus);
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && tellParent({ type: "run" }));
  const sightChanged = (/** @type {IntersectionObserverEntry[]} */ changes) => {
    const isHidden = changes[changes.length - 1].intersectionRatio < LEAST_IN_SIGHT;
    if (isHidden && document.hasFocus()) giveBack();
  };
  new IntersectionObserver(sightChanged, { threshold: [0, LEAST_IN_SIGHT] }).observe(document.body);
}
