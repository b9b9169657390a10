// Gives Rust the time, once for each picture, and sleeps when there is nothing to show.

import { element } from "player/elements.js";
import { noteChange } from "player/moments.js";
import { rust } from "player/rust.js";
import { setSeen } from "player/sound.js";

/** A timer is not exact, so it ends this many milliseconds early, and the display takes over. */
const TIMER_MARGIN = 25;

let inSight = true;
let awaitsPicture = false;
let timer = 0;

/** Call this after anything that may have changed the picture. */
export function wake() {
  if (awaitsPicture || !inSight) return;
  awaitsPicture = true;
  requestAnimationFrame(tick);
}

/** @param {number} time */
function tick(time) {
  awaitsPicture = false;
  if (timer) clearTimeout(timer);
  timer = 0;
  const wait = rust.tick(time);
  noteChange(wait === Infinity);
  if (wait <= 2 * TIMER_MARGIN) wake();
  else if (wait < Infinity) timer = window.setTimeout(wake, wait - TIMER_MARGIN);
}

export function startLoop() {
  const sightChanged = () => {
    setSeen(inSight && !document.hidden);
    wake();
  };
  new IntersectionObserver((changes) => {
    inSight = changes[changes.length - 1].isIntersecting;
    sightChanged();
  }).observe(element("stage", HTMLElement));

  // A hidden tab gets no pictures from the browser, and may be closed without another word.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) rust.keep_score();
    sightChanged();
  });
  addEventListener("pagehide", () => rust.keep_score());
  tick(performance.now());
}
