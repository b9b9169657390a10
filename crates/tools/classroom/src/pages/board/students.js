// The list of students: their codes, names and crates, and the marks.

import { askTo, form, labelled, showDialog, textInput } from "../shared/dialogs.js";
import { button, make } from "../shared/dom.js";
import { address } from "../shared/places.js";
import { tr } from "../shared/words.js";
import { redraw } from "./redraw.js";

/** @import { Student } from "../shared/types.js" */

/** @param {Student} student */
function showCode({ name, personal_code }) {
  showDialog(name, make("p", { className: "secret" }, personal_code.replace(/..../, "$&-")));
}

/** @param {Student} student */
function showCrates({ id, name, crates, passes }) {
  const links = [...crates, ...Object.values(passes)].map((it) => make("a", { href: address(`edit/${it}`, { student: id }), target: "_blank" }, it));
  const list = make("ul", { className: "rows" }, ...links.map((link) => make("li", {}, link)));
  showDialog(name, links.length > 0 ? list : make("p", {}, tr("There are none yet.")));
}

/**
 * @param {import("../shared/api.js").Api} api
 * @param {() => Promise<void>} refresh
 * @returns {import("./main.js").View}
 */
export function studentsView(api, refresh) {
  /** @param {Student} student */
  function rename({ id, name }) {
    const input = textInput({ value: name });
    const send = () => api.call("PUT", `students/${id}`, { name: input.value }).then(refresh);
    askTo(name, tr("Rename"), send, labelled(tr("New name"), input));
  }

  /** @param {Student} student */
  function remove({ id, name }) {
    const warning = tr("This student will be signed out. Their work is moved to .classroom/removed in the class's folder.");
    askTo(name, tr("Remove"), () => api.call("DELETE", `students/${id}`).then(refresh), make("p", {}, warning));
  }

  /** @param {Student} student */
  const row = (student) =>
    make(
      "li",
      {},
      make("span", {}, student.name),
      button(tr("Crates"), () => showCrates(student)),
      button(tr("Personal code"), () => showCode(student)),
      button(tr("Rename"), () => rename(student)),
      button(tr("Remove"), () => remove(student)),
    );

  /** @type {(label: string, name: string) => HTMLElement} */
  const download = (label, name) => form(label, () => api.download(`class/${name}`, name));
  const downloads = [download(tr("Marks as CSV"), "marks.csv"), download(tr("Marks as a workbook"), "marks.xlsx")];
  const list = make("ul", { className: "rows" });
  return {
    element: make("section", { id: "students" }, make("div", { className: "row" }, ...downloads), list),
    update({ students }) {
      const data = students.map(({ id, name, crates, passes }) => [id, name, crates, passes]);
      redraw(list, data, () => students.map(row));
    },
  };
}
