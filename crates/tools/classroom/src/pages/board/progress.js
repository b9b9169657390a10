// Who is stuck on what, and the table of students by exercises.

import { reporting } from "../shared/dialogs.js";
import { make, withCode } from "../shared/dom.js";
import { address } from "../shared/places.js";
import { badge, describeState } from "../shared/states.js";
import { redraw } from "../shared/redraw.js";
import { tr } from "../shared/words.js";
import { Filter, chooseToday } from "./today.js";
import { stillToMark } from "./troubles.js";

/** @import { Class, Exercise, Group, Student } from "../shared/types.js" */

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
/** The rows get smaller until this many fit on the screen. */
const ROWS_THAT_FIT = 30;

/**
 * @param {import("../shared/api.js").Api} api
 * @param {() => Promise<void>} refresh
 * @param {Exercise[]} exercises
 * @returns {import("./main.js").View}
 */
export function progressView(api, refresh, exercises) {
  const [groups, table, waiting] = [make("div"), make("table", { translate: false }), make("span", { className: "faint" })];
  const [filter, choose] = [new Filter(exercises), make("button", {}, tr("Choose today's work"))];
  const legend = make("p", { className: "row" }, ...["pass", "fail", "does not compile", "started"].map(badge), `· ${tr("Not started")}`);

  /** @param {Class} now */
  function update(now) {
    choose.onclick = reporting(() => chooseToday(api, refresh, exercises, now.today));
    waiting.textContent = stillToMark(now);
    table.style.setProperty("--rows", String(Math.min(now.students.length || 1, ROWS_THAT_FIT)));
    const [shown, time] = [filter.columns(now, () => update(now)), Date.now() / 1000];
    const data = [now.students, shown.map(({ name }) => name), Math.floor(time / MINUTE)];
    redraw(table, data, () => drawTable(now.students, shown, time));
    redraw(groups, data, () => drawGroups(now, shown));
  }

  const stuck = make("aside", {}, make("h2", {}, tr("Stuck on the same thing")), groups, legend);
  const heading = make("div", { className: "row" }, choose, filter.element, waiting);
  const everyone = make("div", { id: "everyone" }, heading, make("div", { className: "scrolls" }, table));
  return { element: make("section", { id: "progress" }, stuck, everyone), update };
}

/** @param {number} seconds */
function duration(seconds) {
  if (seconds >= DAY) return tr("{days} d", { days: Math.floor(seconds / DAY) });
  if (seconds >= HOUR) return tr("{hours} h", { hours: Math.floor(seconds / HOUR) });
  return tr("{minutes} min", { minutes: Math.max(0, Math.floor(seconds / MINUTE)) });
}

/**
 * A link to a student's code and failing run.
 * @param {Student} student
 * @param {string} exercise
 * @param {string} label
 */
function linkToWork({ id, progress }, exercise, label) {
  const href = address(`edit/${progress[exercise]?.crate}`, { student: id, exercise });
  return make("a", { href, target: "_blank", translate: false }, label);
}

/**
 * @param {Student[]} students
 * @param {Exercise[]} shown
 * @param {number} time
 */
function drawTable(students, shown, time) {
  if (students.length === 0) return [make("caption", {}, tr("Nobody has joined yet."))];
  const headings = shown.map(({ name, title }) => make("th", { scope: "col", title: name }, title));
  const rows = students.map((student) => {
    const cells = shown.map(({ name }) => drawCell(student, name, time));
    return make("tr", {}, make("th", { scope: "row" }, student.name), ...cells);
  });
  return [make("thead", {}, make("tr", {}, make("td"), ...headings)), make("tbody", {}, ...rows)];
}

/**
 * @param {Student} student
 * @param {string} exercise
 * @param {number} time
 */
function drawCell(student, exercise, time) {
  const progress = student.progress[exercise];
  if (!progress) return make("td", { title: tr("Not started") }, "·");
  const { sign, look, words } = describeState(progress.state);
  const label = progress.since === null || progress.state === "started" ? sign : `${sign} ${duration(time - progress.since)}`;
  const title = [words, progress.cause].filter(Boolean).join("\n");
  return make("td", { className: look, title }, linkToWork(student, exercise, label));
}

/**
 * @param {Class} now
 * @param {Exercise[]} shown
 */
function drawGroups({ stuck, students }, shown) {
  const cards = stuck.flatMap((group) => {
    const exercise = shown.find(({ name }) => name === group.exercise);
    const members = students.filter(({ id }) => group.students.includes(id));
    return exercise ? [drawGroup(group, exercise, members)] : [];
  });
  return cards.length > 0 ? cards : [make("p", { className: "faint" }, tr("Nobody is stuck."))];
}

/**
 * @param {Group} group
 * @param {Exercise} exercise
 * @param {Student[]} members
 */
function drawGroup({ state, cause }, { name, title }, members) {
  const { look, words } = describeState(state);
  const reason = state === "fail" && cause ? tr("Expected: {cause}", { cause }) : cause;
  return make(
    "article",
    {},
    make("h3", { className: look }, `${members.length} × ${words} · ${title}`),
    reason && make("p", {}, ...withCode(reason)),
    make("p", { className: "row" }, ...members.map((student) => linkToWork(student, name, student.name))),
  );
}
