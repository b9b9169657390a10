// The list of students: their codes, names and crates. The marks and the gallery are here too.

import { askTo, form, labelled, reporting, showDialog, textInput } from "../shared/dialogs.js";
import { button, make } from "../shared/dom.js";
import { gallery } from "../shared/gallery.js";
import { address } from "../shared/places.js";
import { redraw } from "../shared/redraw.js";
import { describeComment } from "../shared/states.js";
import { tr } from "../shared/words.js";
import { showCode, showSheet } from "./codes.js";
import { stillToMark } from "./troubles.js";

/** @import { Class, Game, Student } from "../shared/types.js" */

/** @param {Student} student */
function showCrates({ id, name, crates, passes, comments }) {
  const rows = [...crates, ...Object.values(passes)].map((crate) => {
    const link = make("a", { href: address(`edit/${crate}`, { student: id }), target: "_blank", translate: false }, crate);
    return make("li", {}, make("div", {}, link, describeComment(comments[crate])));
  });
  const advice = rows.length > 0 ? tr("Open a crate to play it, comment on it, or put it in the gallery.") : tr("There are none yet.");
  showDialog(name, make("p", {}, advice), make("ul", { className: "rows" }, ...rows));
}

/**
 * @param {import("../shared/api.js").Api} api
 * @param {() => Promise<void>} refresh
 * @returns {import("./main.js").View}
 */
export function studentsView(api, refresh) {
  /** @type {Class} */
  let now;
  /** @type {typeof api.call} */
  const change = (...request) => api.call(...request).then(refresh);

  /** @type {(route: string, name: string) => void} */
  function rename(route, name) {
    const input = textInput({ value: name });
    askTo(name, tr("Rename"), () => change("PUT", route, { name: input.value }), labelled(tr("New name"), input));
  }

  /** @param {Student} student */
  function merge({ id, name }) {
    const others = now.students.filter((it) => it.id !== id).map((it) => new Option(it.name, it.id));
    const into = make("select", { required: true }, new Option("…", ""), ...others);
    const comfort = make("p", {}, tr("The two become one student, with the name that you choose. All the work of both is kept, and both codes open it."));
    askTo(name, tr("Merge"), () => change("POST", `students/${id}/merge`, { into: into.value }), labelled(tr("Is the same student as"), into), comfort);
  }

  /** @param {Student} student */
  function remove({ id, name }) {
    const warning = tr("This student will be signed out. Their work is moved to .classroom/removed in the class's folder.");
    askTo(name, tr("Remove"), () => change("DELETE", `students/${id}`), make("p", {}, warning));
  }

  function signAllOut() {
    const warning = make("p", {}, tr("Every student will need their personal code to continue. Their work is kept."));
    askTo(tr("Sign everybody out"), tr("Sign out"), () => change("POST", "class/sign-out"), warning);
  }

  /** @param {Student} student */
  const row = (student) =>
    make(
      "li",
      {},
      make("span", { translate: false }, student.name),
      button(tr("Crates"), () => showCrates(student)),
      button(tr("Personal code"), () => showCode(api, refresh, student)),
      button(tr("Rename"), () => rename(`students/${student.id}`, student.name)),
      button(tr("Merge"), () => merge(student)),
      button(tr("Remove"), () => remove(student)),
    );

  /** @param {Game} game */
  const takeAway = ({ source }) => button(tr("Take away"), reporting(() => change("DELETE", `gallery/${source?.join("/")}`)));
  /** @type {(label: string, file: string) => HTMLElement} */
  const download = (label, file) => form(label, () => api.download(`class/${file}`, `${now.name}-${file}`));
  const actions = make(
    "div",
    { className: "row" },
    download(tr("Marks as CSV"), "marks.csv"),
    download(tr("Marks as a workbook"), "marks.xlsx"),
    button(tr("Sheet of codes"), () => showSheet(now)),
    button(tr("Rename the class"), () => rename("class", now.name)),
    button(tr("Sign everybody out"), signAllOut),
  );
  const [waiting, games, list] = [make("p", { className: "faint" }), make("div"), make("ul", { className: "rows" })];
  return {
    element: make("section", { id: "students" }, actions, waiting, list, games),
    update(latest) {
      now = latest;
      waiting.textContent = stillToMark(now);
      const data = now.students.map((student) => ({ ...student, results: null, progress: null }));
      redraw(list, data, () => now.students.map(row));
      redraw(games, now.gallery, () => [gallery(api, now.gallery, takeAway)]);
    },
  };
}
