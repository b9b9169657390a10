// What needs the teacher's attention in the class's folder, and how far the marking has got.

import { reporting } from "../shared/dialogs.js";
import { button, make, part } from "../shared/dom.js";
import { redraw } from "../shared/redraw.js";
import { tr } from "../shared/words.js";

/**
 * @param {import("../shared/api.js").Api} api
 * @param {() => Promise<void>} refresh
 * @param {import("../shared/types.js").Class} now
 * @param {boolean} mayShowNames
 */
export function showTroubles(api, refresh, { troubles }, mayShowNames) {
  /** @param {import("../shared/types.js").Trouble} trouble */
  function row({ words, student, copy_of }) {
    const merge = () => api.call("POST", `students/${student}/merge`, { into: copy_of }).then(refresh);
    const drop = () => api.call("DELETE", `students/${student}`).then(refresh);
    const choices = copy_of ? [button(tr("Merge"), reporting(merge)), button(tr("Drop the copy"), reporting(drop))] : [];
    return make("div", { className: "row" }, words, ...choices);
  }
  const pointer = troubles.length > 0 && tr("The class's folder needs attention. Look under Students.");
  redraw(part("troubles"), [troubles, mayShowNames], () => (mayShowNames ? troubles.map(row) : [pointer]));
}

/** @param {import("../shared/types.js").Class} now */
export const stillToMark = ({ waiting }) => (waiting > 0 ? tr("Crates still to be marked: {waiting}", { waiting }) : "");
