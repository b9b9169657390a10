// What the teacher can do with a student's crate: comment on it, and show it to the class.

import { askTo, labelled, reporting, textInput } from "../shared/dialogs.js";
import { button, fill, make, part } from "../shared/dom.js";
import { describeComment } from "../shared/states.js";
import { tr } from "../shared/words.js";
import { watched } from "./workspace.js";

/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
async function comment({ api, name, path }) {
  /** @type {import("../shared/types.js").Crate} */
  const { comment: old } = await api.call("GET", path);
  const text = make("textarea", { rows: 5, value: old?.text ?? "" });
  const mark = textInput({ required: false, value: String(old?.mark ?? "") });
  const send = async () => {
    await api.call("PUT", `students/${watched}/comments/${name}`, { text: text.value, mark: mark.value });
    fill(part("comment"), describeComment((await api.call("GET", path)).comment));
  };
  askTo(tr("Comment"), tr("Save"), send, labelled(tr("What the student will read"), text), labelled(tr("A mark, if you wish"), mark));
}

/** @param {Workspace} workspace */
function exhibit({ api, name }) {
  const [title, showsName] = [textInput({ required: false }), make("input", { type: "checkbox" })];
  const send = async () => {
    await api.call("PUT", `gallery/${watched}/${name}`, { title: title.value, show_name: showsName.checked });
    fill(part("notice"), tr("It is in the gallery, as it is now. The board can take it away, under Students."));
  };
  askTo(tr("Put it in the gallery"), tr("Show"), send, labelled(tr("Its title"), title), make("label", {}, showsName, tr("Show the student's name")));
}

/** @param {Workspace} workspace */
export function teachersButtons(workspace) {
  return [button(tr("Comment"), reporting(() => comment(workspace))), button(tr("Put it in the gallery"), () => exhibit(workspace))];
}
