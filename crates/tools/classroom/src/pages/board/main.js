// The teacher's page. Only the views that need names have them, so the others can be projected.

import { Api, TEACHER_KEY, UNKNOWN_CALLER, statusOf, wordsOf } from "../shared/api.js";
import { fill, make, part } from "../shared/dom.js";
import { address, lastPart } from "../shared/places.js";
import { recall, remember } from "../shared/storage.js";
import { bookPage, languageSwitch, tr } from "../shared/words.js";
import { invitationView } from "./invitation.js";
import { progressView } from "./progress.js";
import { studentsView } from "./students.js";
import { votesView } from "./votes.js";

/** @import { Class, Exercise } from "../shared/types.js" */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(now: Class) => void} update
 */

/** In milliseconds. */
const INTERVAL = 1500;

const api = new Api(lastPart || recall(TEACHER_KEY));
// The key must not be in the address bar when this page is on the projector.
history.replaceState(null, "", address(`teacher/${location.hash}`));

/** @param {unknown} error */
function complain(error) {
  const noKey = tr("Open the teacher's address, which the server printed when it started.");
  fill(part("connection"), statusOf(error) === UNKNOWN_CALLER ? noKey : wordsOf(error));
}

/** @param {Exercise[]} exercises */
function showBoard(exercises) {
  /** @type {Class | undefined} */
  let latest;
  /** @type {[hash: string, label: string, view: View][]} */
  const views = [
    ["#invite", tr("Invite"), invitationView(api, refresh)],
    ["#progress", tr("Progress"), progressView(exercises)],
    ["#votes", tr("Votes"), votesView(api, refresh)],
    ["#students", tr("Students"), studentsView(api, refresh)],
  ];
  const chosen = () => views.find(([hash]) => hash === location.hash) ?? views[0];
  const links = views.map(([href, label]) => make("a", { href, className: "button quiet" }, label));

  async function refresh() {
    try {
      const now = (latest = await api.call("GET", "class"));
      fill(part("connection"));
      chosen()[2].update(now);
    } catch (error) {
      complain(error);
    }
  }

  function showView() {
    const [hash, , view] = chosen();
    for (const link of links) link.ariaCurrent = String(link.hash === hash);
    if (latest) view.update(latest);
    fill(part("view"), view.element);
  }

  const course = make("a", { href: bookPage("index.html"), target: "_blank", className: "button quiet" }, tr("Course"));
  const title = make("h1", {}, document.title);
  fill(part("bar"), title, make("nav", { className: "spacer" }, ...links), course, languageSwitch());
  addEventListener("hashchange", showView);
  showView();
  const keepFresh = () => refresh().then(() => setTimeout(keepFresh, INTERVAL));
  keepFresh();
}

document.title = tr("How Games Move");
try {
  await api.call("GET", "class");
  remember(TEACHER_KEY, api.token ?? "");
  showBoard(await api.call("GET", "exercises"));
} catch (error) {
  complain(error);
}
