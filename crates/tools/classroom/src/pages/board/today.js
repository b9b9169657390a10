// Choosing today's work, and which exercises the board shows.

import { theClass } from "../shared/class.js";
import { askTo, labelled } from "../shared/dialogs.js";
import { make } from "../shared/dom.js";
import { redraw } from "../shared/redraw.js";
import { recall, remember } from "../shared/storage.js";
import { tr } from "../shared/words.js";

/** @import { Class, Exercise, Period } from "../shared/types.js" */

const FILTER = `filter/${theClass.id}`;
const [TODAY, IN_USE] = ["today", "in use"];

/** @param {Exercise} exercise */
const lessonOf = ({ page, program }) => page?.path ?? program;

/**
 * Each lesson's title, by its page.
 * @param {Exercise[]} exercises
 */
const lessonsOf = (exercises) => [...new Map(exercises.map((it) => [lessonOf(it), it.page?.title ?? it.program]))];

/**
 * @param {import("../shared/api.js").Api} api
 * @param {() => Promise<void>} refresh
 * @param {Exercise[]} exercises
 * @param {string[]} today
 */
export async function chooseToday(api, refresh, exercises, today) {
  const chosen = new Set(today);
  /** @param {Exercise} exercise */
  const box = ({ name, title }) => {
    const onchange = () => chosen.delete(name) || chosen.add(name);
    return make("label", {}, make("input", { type: "checkbox", checked: chosen.has(name), onchange }), title);
  };
  const lessons = () =>
    lessonsOf(exercises).map(([lesson, title]) => {
      const own = exercises.filter((it) => lessonOf(it) === lesson);
      return make("details", { open: own.some(({ name }) => chosen.has(name)) }, make("summary", {}, title), ...own.map(box));
    });
  const list = make("div", { id: "lessons" }, ...lessons());

  /** @type {Period[]} */
  const periods = await api.call("GET", "class/periods");
  const plan = make("select", {}, new Option("…"), ...periods.map(({ title }) => new Option(title)));
  plan.onchange = () => {
    const names = periods[plan.selectedIndex - 1]?.exercises ?? [];
    chosen.clear();
    for (const name of names) if (exercises.some((it) => it.name === name)) chosen.add(name);
    list.replaceChildren(...lessons());
    list.querySelector("[open]")?.scrollIntoView({ block: "nearest" });
  };
  const send = () => api.call("PUT", "class/today", { exercises: [...chosen] }).then(refresh);
  askTo(tr("Today's work"), tr("Save"), send, labelled(tr("A period of the teaching plan"), plan), list);
}

/** Its choice is kept until today's work changes. */
export class Filter {
  element = make("select", { ariaLabel: tr("Exercises") });

  /** @param {Exercise[]} exercises */
  constructor(exercises) {
    this.exercises = exercises;
  }

  /**
   * @param {Class} now
   * @param {() => void} onChange
   * @returns {Exercise[]}
   */
  columns({ today, students }, onChange) {
    const { element, exercises } = this;
    redraw(element, today, () => {
      const all = [[TODAY, tr("Today's work")], [IN_USE, tr("Exercises in use")], ...lessonsOf(exercises)];
      const kept = JSON.parse(recall(FILTER) ?? "{}");
      const choice = String(kept.today) === String(today) && kept.choice;
      return all.slice(today.length > 0 ? 0 : 1).map(([value, label]) => new Option(label, value, value === choice, value === choice));
    });
    element.onchange = () => {
      remember(FILTER, JSON.stringify({ today, choice: element.value }));
      onChange();
    };
    if (element.value === TODAY) return today.flatMap((name) => exercises.find((it) => it.name === name) ?? []);
    if (element.value === IN_USE) return exercises.filter(({ name }) => students.some((it) => it.progress[name]));
    return exercises.filter((it) => lessonOf(it) === element.value);
  }
}
