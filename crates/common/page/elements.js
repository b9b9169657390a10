// The parts of player.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${id}`);
}

export const picture = element("picture", HTMLCanvasElement);
/** It has the focus in place of the picture, while the game takes text. */
export const typing = element("typing", HTMLInputElement);
/** A setting's number. It keeps the focus while it is shown. */
export const messageNumber = element("message-number", HTMLInputElement);

/** Switches for player.css. */
export const modes = document.documentElement.classList;

/**
 * The bytes that an element holds as Base64.
 * @param {string} id
 */
export function bytesIn(id) {
  const letters = atob(element(id, HTMLScriptElement).text);
  const bytes = new Uint8Array(letters.length);
  for (let n = 0; n < letters.length; n++) bytes[n] = letters.charCodeAt(n);
  return bytes;
}

/** @param {unknown} target */
export const isGame = (target) => target === picture || target === typing;

export function takeFocus() {
  ([messageNumber, typing].find((box) => !box.hidden) ?? picture).focus({ preventScroll: true });
}
