// A row of the keys that a tablet's keyboard hides. It stays just above that keyboard.

import { button, fill, part } from "../shared/dom.js";
import { afterInput, indented, replaced } from "./typing.js";

const SIGNS = "{};()[]=+-*/<>&|!._:";

/**
 * @param {import("./text_box.js").TextBox} box
 * @param {import("./completion.js").Completion} completion
 */
export function showKeys(box, completion) {
  /** @param {string} sign */
  const type = (sign) => {
    box.edit((state) => afterInput(state, replaced(state, sign), "insertText"));
    completion.offer();
  };
  /** @param {number} step */
  const move = (step) => box.edit(({ text, start }) => {
    const letter = step < 0 ? [...text.slice(0, start).slice(-2)].at(-1) : [...text.slice(start, start + 2)].at(0);
    const cursor = start + step * (letter?.length ?? 0);
    return { text, start: cursor, end: cursor };
  });
  /** @type {[label: string, action: () => void][]} */
  const keys = [
    ["Tab", () => completion.take() || box.edit(indented)],
    ...[...SIGNS].map((sign) => /** @type {[string, () => void]} */ ([sign, () => type(sign)])),
    ["←", () => move(-1)],
    ["→", () => move(1)],
    ["↶", box.undo],
  ];
  fill(part("keys"), ...keys.map(([label, action]) => button(label, action)));
  part("keys").onclick = () => box.focus();
  // If the editor lost the focus, the tablet would put its keyboard away.
  part("keys").onmousedown = (event) => event.preventDefault();
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, fitAboveKeyboard);
}

/** An iPad lays its keyboard over the page, and does not make the page smaller. */
function fitAboveKeyboard() {
  const { height = innerHeight, pageTop = 0, scale = 1 } = visualViewport ?? {};
  const isCovered = scale === 1 && height < innerHeight - 1;
  Object.assign(document.body.style, { height: isCovered ? `${height}px` : "", marginTop: isCovered ? `${pageTop}px` : "" });
}
