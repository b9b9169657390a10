// The teacher's page. Only the views that need names have them, so the others can be projected.

import { Api, UNKNOWN_CALLER, statusOf, wordsOf } from "../shared/api.js";
import { TEACHER_KEY, nameOfClass } from "../shared/class.js";
import { fill, make, part } from "../shared/dom.js";
import { address, lastPart } from "../shared/places.js";
import { keepFresh } from "../shared/redraw.js";
import { recall, remember } from "../shared/storage.js";
import { bookPage, languageSwitch, tr, typeSwitch } from "../shared/words.js";
import { invitationView } from "./invitation.js";
import { progressView } from "./progress.js";
import { studentsView } from "./students.js";
import { showTroubles } from "./troubles.js";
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

/**
 * @param {Class} latest
 * @param {Exercise[]} exercises
 */
function showBoard(latest, exercises) {
  /** @type {[hash: string, label: string, view: View][]} */
  const views = [
    ["#invite", tr("Invite"), invitationView(api, refresh)],
    ["#progress", tr("Progress"), progressView(api, refresh, exercises)],
    ["#votes", tr("Votes"), votesView(api, refresh)],
    ["#students", tr("Students"), studentsView(api, refresh)],
  ];
  const usual = views[latest.today.length > 0 ? 1 : 0];
  const chosen = () => views.find(([hash]) => hash === location.hash) ?? usual;
  const links = views.map(([href, label]) => make("a", { href, className: "button quiet" }, label));

  async function refresh() {
    try {
      latest = await api.call("GET", "class");
      fill(part("connection"));
      update();
    } catch (error) {
      complain(error);
    }
  }

  function update() {
    const [hash, , view] = chosen();
    fill(part("class-name"), latest.name);
    showTroubles(api, refresh, latest, ["#progress", "#students"].includes(hash));
    view.update(latest);
  }

  function showView() {
    const [hash, , view] = chosen();
    for (const link of links) link.ariaCurrent = String(link.hash === hash);
    update();
    fill(part("view"), view.element);
  }

  const course = make("a", { href: bookPage("index.html"), target: "_blank", className: "button quiet" }, tr("Course"));
  const title = make("h1", {}, document.title);
  fill(part("bar"), title, nameOfClass(), make("nav", { className: "spacer" }, ...links), course, typeSwitch(), languageSwitch());
  addEventListener("hashchange", showView);
  showView();
  keepFresh(refresh, INTERVAL);
}

document.title = tr("How Games Move");
try {
  const first = await api.call("GET", "class");
  remember(TEACHER_KEY, api.token ?? "");
  showBoard(first, await api.call("GET", "exercises"));
} catch (error) {
  complain(error);
}
