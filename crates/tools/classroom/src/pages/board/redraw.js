// The board is fetched all the time. Drawing it again each time would take the focus from a button.

import { fill } from "../shared/dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills the element, unless it already shows this data.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => import("../shared/dom.js").Child[]} draw
 */
export function redraw(element, data, draw) {
  const text = JSON.stringify(data);
  if (drawn.get(element) === text) return;
  drawn.set(element, text);
  fill(element, ...draw());
}
