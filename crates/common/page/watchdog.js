// Stops a game that holds the page up. In some browsers, the editor round the game waits with it.

import { tellParent } from "player/parent.js";

/** In milliseconds, for one call of the lesson's code, such as `update`. */
const LONGEST_CALL = 500;
/** For all that is done without a break, such as playing a period's frames again after an edit. */
const LONGEST_TASK = 5000;

/** The player works inside one guard, and calls the lesson inside another. `main` has none. */
let guards = 0;
/** @type {number | undefined} */
let callBegan;
/** @type {number | undefined} */
let taskBegan;

/** @param {() => void} code What Rust has put under a guard. */
export function watched(code) {
  guards += 1;
  callBegan = undefined;
  try {
    code();
  } finally {
    guards -= 1;
    callBegan = undefined;
  }
}

export const watchdogImports = {
  /** The classroom and `share` make every loop of a module call this now and then. */
  watchdog() {
    const now = performance.now();
    if (taskBegan === undefined) queueMicrotask(() => (taskBegan = callBegan = undefined));
    taskBegan ??= now;
    callBegan ??= now;
    const isInTheLesson = guards !== 1;
    if (now - taskBegan > LONGEST_TASK || (isInTheLesson && now - callBegan > LONGEST_CALL)) {
      taskBegan = callBegan = now;
      tellParent({ type: "hung" });
      throw new DOMException("", "TimeoutError");
    }
  },
};
