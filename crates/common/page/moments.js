// Keeps the user's changes: it gives the parent a link to this moment, or keeps one for a reload.

import { modes } from "player/elements.js";
import { linkToNow } from "player/links.js";
import { isFramed, tellParent } from "player/parent.js";

/** How long a change waits to be told, in milliseconds. A longer link waits longer. */
const [WAIT_WHILE_ASLEEP, WAIT_WHILE_PLAYING] = [100, 1000];
const LETTERS_A_MILLISECOND = 20;

let isUsed = false;
let isStudied = false;
let lastLink = "";
let timer = 0;

function tellMoment() {
  clearTimeout(timer);
  timer = 0;
  const link = isUsed ? linkToNow() : "";
  if (link !== lastLink) tellParent({ type: "moment", link });
  lastLink = link;
}

/** @param {boolean} isAsleep */
export function noteChange(isAsleep) {
  isStudied ||= modes.contains("lab") || modes.contains("paused");
  if (!isUsed || (timer && !isAsleep)) return;
  const playing = Math.max(WAIT_WHILE_PLAYING, lastLink.length / LETTERS_A_MILLISECOND);
  clearTimeout(timer);
  timer = window.setTimeout(tellMoment, isAsleep ? WAIT_WHILE_ASLEEP : playing);
}

/** @type {<T>(use: (storage: Storage, key: string) => T) => T | undefined} */
function withStorage(use) {
  try {
    return use(sessionStorage, `moment ${location.href}`);
  } catch {
    return undefined; // A browser may refuse all storage.
  }
}

/** The link to where a page of its own was left, if it has been reloaded or come back to. */
export function momentLeft() {
  const [arrival] = performance.getEntriesByType("navigation");
  const isReturn = arrival instanceof PerformanceNavigationTiming && arrival.type !== "navigate";
  return isReturn && !isFramed ? withStorage((storage, key) => storage.getItem(key)) : undefined;
}

/** A game that was never paused or studied starts afresh, so that its score counts. */
function keepMoment() {
  isStudied ||= Boolean(momentLeft());
  withStorage((storage, key) => storage.removeItem(key));
  if (isStudied) withStorage((storage, key) => storage.setItem(key, linkToNow()));
}

export function watchForUse() {
  if (!isFramed) return addEventListener("pagehide", keepMoment);
  for (const kind of ["keydown", "pointerup", "drop"]) {
    addEventListener(kind, () => (isUsed = true), { capture: true });
  }
  // The user may be on the way to a link that needs it.
  addEventListener("blur", tellMoment);
  addEventListener("pointerup", () => setTimeout(tellMoment));
}
