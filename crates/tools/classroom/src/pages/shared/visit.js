// Whose work a tab shows. A device may be shared, so a token in the browser is not enough to say.

import { TOKEN } from "./class.js";
import { recall } from "./storage.js";

const NAME = "classroom/visit";
/** In milliseconds. A browser may bring a closed tab back, for somebody else. */
const LONGEST_BREAK = 10 * 60_000;

/** The token with which this page was filled. */
let shownFor = recall(TOKEN);

/** It tells two sign-ins apart, and opens nothing if a tab is left with it. */
const startOfToken = () => recall(TOKEN)?.slice(0, 6);

/** Whether the student who is signed in has said, in this tab, that it is they. */
export function isConfirmed() {
  // A browser that keeps nothing has no token, and refuses the next line.
  if (!recall(TOKEN)) return false;
  const { start, time } = JSON.parse(sessionStorage.getItem(NAME) ?? "{}");
  return start === startOfToken() && Date.now() - time < LONGEST_BREAK;
}

export function confirmVisit() {
  shownFor = recall(TOKEN);
  sessionStorage.setItem(NAME, JSON.stringify({ start: startOfToken(), time: Date.now() }));
  addEventListener("pagehide", noteLeaving);
}

export function endVisit() {
  removeEventListener("pagehide", noteLeaving);
  sessionStorage.removeItem(NAME);
}

function noteLeaving() {
  if (shownFor === recall(TOKEN)) confirmVisit();
}

/** Shows nothing more of a student who has signed out, in this tab or in another. */
export function clearIfSignedOut() {
  if (shownFor && shownFor !== recall(TOKEN)) startAfresh();
}

function startAfresh() {
  document.title = "";
  document.body.replaceChildren();
  location.reload();
}

addEventListener("storage", clearIfSignedOut);
// A page that is asleep, or that Back brings out of the browser's cache, has heard nothing.
document.addEventListener("visibilitychange", clearIfSignedOut);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && shownFor && (shownFor !== recall(TOKEN) || !isConfirmed())) startAfresh();
});
