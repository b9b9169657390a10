// What a student has to do and has done: today's work, their other crates, and the gallery.

import { make } from "../shared/dom.js";
import { gallery } from "../shared/gallery.js";
import { address } from "../shared/places.js";
import { keepFresh, redraw } from "../shared/redraw.js";
import { badge, describeComment } from "../shared/states.js";
import { bookPage, tr } from "../shared/words.js";

/** @import { Exercise, Me } from "../shared/types.js" */

/** In milliseconds. */
const INTERVAL = 4000;

/** @param {import("../shared/api.js").Api} api */
export async function workOf(api) {
  const element = make("div");
  /** @type {Exercise[]} */
  const exercises = await api.call("GET", "exercises");
  async function refresh() {
    const [me, { games }] = await Promise.all([api.call("GET", "me"), api.call("GET", "gallery")]);
    redraw(element, [me, games], () => [...lists(me, exercises), gallery(api, games)]);
  }
  await refresh();
  keepFresh(refresh, INTERVAL);
  return element;
}

/**
 * @param {Me} me
 * @param {Exercise[]} exercises
 */
function lists(me, exercises) {
  const today = me.today.flatMap((name) => exercises.find((it) => it.name === name)?.crate ?? []);
  /** @type {(title: string, crates: string[]) => import("../shared/dom.js").Child} */
  const list = (title, crates) => {
    const rows = crates.map((name) => crateRow(name, me, exercises.find((it) => it.crate === name)));
    return rows.length > 0 && make("section", {}, make("h2", {}, title), make("ul", { className: "rows" }, ...rows));
  };
  return [list(tr("Today's work"), today), list(tr("My work"), me.crates.filter((name) => !today.includes(name)))];
}

/**
 * @param {string} name
 * @param {Me} me
 * @param {Exercise} [exercise]
 */
function crateRow(name, me, exercise) {
  const [progress, pass] = [exercise && me.progress[exercise.name], exercise && me.passes[exercise.name]];
  const page = exercise?.page;
  const lesson = page && make("small", {}, make("a", { href: bookPage(page.path) }, page.title));
  return make(
    "li",
    {},
    make("span", {}, make("a", { href: address(`edit/${name}`), translate: Boolean(exercise) }, exercise?.title ?? name), lesson),
    pass && make("a", { href: address(`edit/${pass}`) }, tr("The version that passed")),
    progress && badge(progress.state),
    describeComment(me.comments[name]),
    pass && describeComment(me.comments[pass]),
  );
}
