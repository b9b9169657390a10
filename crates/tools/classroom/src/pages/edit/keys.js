// A row of the keys that a tablet's keyboard hides.

import { button, fill, part } from "../shared/dom.js";

const SIGNS = "{};()[]=<>&|!._:";
const COMMANDS = { Tab: "indent", "←": "gotoleft", "→": "gotoright", "↶": "undo" };

/** @param {import("./editor.js").CodeEditor} editor */
export function showKeys(editor) {
  const commands = Object.entries(COMMANDS).map(([label, name]) => button(label, () => editor.carryOut(name)));
  const signs = [...SIGNS].map((sign) => button(sign, () => editor.carryOut("insertstring", sign)));
  const [tab, ...others] = commands;
  fill(part("keys"), tab, ...signs, ...others);
  // If the editor lost the focus, the tablet would put its keyboard away.
  part("keys").onmousedown = (event) => event.preventDefault();
}
