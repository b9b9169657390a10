// Who is stuck on what, and the table of students by exercises.

import { make, withCode } from "../shared/dom.js";
import { address } from "../shared/places.js";
import { describeState } from "../shared/states.js";
import { tr } from "../shared/words.js";
import { redraw } from "./redraw.js";

/** @import { Class, Exercise, Group, Student } from "../shared/types.js" */

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/**
 * @param {Exercise[]} exercises
 * @returns {import("./main.js").View}
 */
export function progressView(exercises) {
  const [groups, table] = [make("div"), make("table")];
  const chooser = make("select", { ariaLabel: tr("Exercises") }, new Option(tr("Exercises in use"), ""));
  chooser.append(...[...new Set(exercises.map((it) => it.program))].map((name) => new Option(name)));
  const legend = ["pass", "fail", "does not compile", "started"].map(describeState);
  const keys = legend.map(({ sign, look, words }) => make("span", { className: `key ${look}` }, `${sign} ${words}`));
  const heading = make("div", { className: "row" }, chooser, ...keys, make("span", { className: "key" }, `· ${tr("Not started")}`));

  /** @param {Class} now */
  function update(now) {
    chooser.onchange = () => update(now);
    const shown = columns(exercises, now.students, chooser.value);
    const data = [now.students, chooser.value, Math.floor(now.time / MINUTE)];
    redraw(table, data, () => drawTable(now, shown));
    redraw(groups, data, () => drawGroups(now, shown));
  }

  const stuck = make("aside", {}, make("h2", {}, tr("Stuck on the same thing")), groups);
  const everyone = make("div", { id: "everyone" }, heading, make("div", { className: "scrolls" }, table));
  return { element: make("section", { id: "progress" }, stuck, everyone), update };
}

/**
 * The exercises of one program, or of each program on which somebody has worked.
 * @param {Exercise[]} exercises
 * @param {Student[]} students
 * @param {string} program
 */
function columns(exercises, students, program) {
  const inUse = exercises.filter(({ name }) => students.some((student) => student.progress[name]));
  const programs = program ? [program] : inUse.map((it) => it.program);
  return exercises.filter((it) => programs.includes(it.program));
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
  return make("a", { href, target: "_blank" }, label);
}

/**
 * @param {Class} now
 * @param {Exercise[]} shown
 */
function drawTable({ students, time }, shown) {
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
  const label = progress.since === null ? sign : `${sign} ${duration(time - progress.since)}`;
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
