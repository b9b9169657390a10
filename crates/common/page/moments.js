// Keeps the parent supplied with a link to this moment, once the user has done anything.

import { linkToNow } from "player/links.js";
import { isFramed, tellParent } from "player/parent.js";

/** How long a change waits to be told, in milliseconds. A longer link waits longer. */
const [WAIT_WHILE_ASLEEP, WAIT_WHILE_PLAYING] = [100, 1000];
const LETTERS_A_MILLISECOND = 20;

let isUsed = false;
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
  if (!isUsed || (timer && !isAsleep)) return;
  const playing = Math.max(WAIT_WHILE_PLAYING, lastLink.length / LETTERS_A_MILLISECOND);
  clearTimeout(timer);
  timer = window.setTimeout(tellMoment, isAsleep ? WAIT_WHILE_ASLEEP : playing);
}

export function watchForUse() {
  if (!isFramed) return;
  for (const kind of ["keydown", "pointerup", "drop"]) {
    addEventListener(kind, () => (isUsed = true), { capture: true });
  }
  // The user may be on the way to a link that needs it.
  addEventListener("blur", tellMoment);
  addEventListener("pointerup", () => setTimeout(tellMoment));
}
