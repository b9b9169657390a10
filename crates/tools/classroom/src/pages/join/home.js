// What a student who has joined sees: their personal code, and their crates.

import { TOKEN } from "../shared/api.js";
import { askTo } from "../shared/dialogs.js";
import { button, make } from "../shared/dom.js";
import { address } from "../shared/places.js";
import { describeState } from "../shared/states.js";
import { forget } from "../shared/storage.js";
import { bookPage, tr } from "../shared/words.js";

/** @import { Exercise, Me } from "../shared/types.js" */

/**
 * @param {Me} me
 * @param {Exercise[]} exercises
 */
export function home(me, exercises) {
  const next = new URLSearchParams(location.search).get("next");
  const href = next ? address(next) : bookPage("index.html");
  const onward = make("a", { className: "button primary", href }, next ? tr("Continue") : tr("Open the course"));
  const welcome = make(
    "section",
    {},
    make("h2", {}, tr("Hello, {name}", { name: me.name })),
    make("p", {}, tr("This is your personal code. Write it down: it opens your work on any device.")),
    make("p", { className: "secret" }, me.personal_code.replace(/..../, "$&-")),
    make("div", { className: "row" }, onward, button(tr("Sign out"), signOut)),
  );
  if (me.crates.length === 0) return [welcome];
  const rows = me.crates.map((name) => crateRow(name, me, exercises));
  const list = make("ul", { className: "rows" }, ...rows);
  return [welcome, make("section", {}, make("h2", {}, tr("My work")), list)];
}

/**
 * @param {string} name
 * @param {Me} me
 * @param {Exercise[]} exercises
 */
function crateRow(name, me, exercises) {
  const exercise = exercises.find((it) => it.crate === name);
  const progress = exercise && me.progress[exercise.name];
  const state = progress && describeState(progress.state);
  return make(
    "li",
    {},
    make("a", { href: address(`edit/${name}`) }, exercise?.title ?? name),
    state && make("span", { className: `state ${state.look}` }, `${state.sign} ${state.words}`),
  );
}

function signOut() {
  const leave = async () => {
    forget(TOKEN);
    location.reload();
  };
  const warning = tr("Your work stays on the teacher's computer. You will need your personal code to open it.");
  askTo(tr("Sign out"), tr("Sign out"), leave, make("p", {}, warning));
}
