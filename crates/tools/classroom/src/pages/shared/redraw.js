// Pages ask for news all the time. Drawing them again each time would take the focus from a button.

import { fill } from "./dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills the element, unless it already shows this data.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => import("./dom.js").Child[]} draw
 */
export function redraw(element, data, draw) {
  const text = JSON.stringify(data);
  if (drawn.get(element) === text) return;
  drawn.set(element, text);
  fill(element, ...draw());
}

/**
 * Calls `refresh` again and again while the page can be seen, and at once when it is seen again.
 * @param {() => Promise<unknown>} refresh It must show its own failure, if that matters.
 * @param {number} interval In milliseconds.
 */
export function keepFresh(refresh, interval) {
  const look = async () => document.hidden || refresh().catch(() => {});
  const wait = () => void setTimeout(() => look().then(wait), interval);
  document.addEventListener("visibilitychange", look);
  wait();
}
