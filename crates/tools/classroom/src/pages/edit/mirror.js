// The text as it is seen: in colours, with its lines' numbers and marks. A `<textarea>` with
// invisible letters lies exactly over it, so typing and selecting are the browser's own.

import { make } from "../shared/dom.js";
import { pieces } from "./rust.js";
import { lineStart } from "./typing.js";

/** @import { Piece } from "./rust.js" */

/**
 * An empty copy of a line up to `from`, and then a box as wide as the text from there to `to`.
 * @type {(line: string, from: number, to: number, className: string) => HTMLElement}
 */
const overlay = (line, from, to, className) =>
  make("span", { className: "over" }, line.slice(0, from), make("span", { className }, line.slice(from, to) || " "), line.slice(to));

export class Mirror {
  element = make("div", { id: "mirror", ariaHidden: "true" });

  #text = "";
  /** @type {string[]} What each line shows. */
  #drawn = [];

  /**
   * Only the lines that differ are drawn again.
   * @param {string} text
   * @param {boolean} isRust
   */
  show(text, isRust) {
    /** @type {Piece[][]} */
    const lines = [[]];
    for (const [kind, piece] of isRust ? pieces(text) : [["", text]]) {
      piece.split("\n").forEach((part, n) => (n > 0 ? lines.push([[kind, part]]) : lines[lines.length - 1].push([kind, part])));
    }
    const [old, fresh] = [this.#drawn, lines.map((line) => JSON.stringify(line))];
    const most = Math.min(old.length, fresh.length);
    let [top, bottom] = [0, 0];
    while (top < most && old[top] === fresh[top]) top++;
    while (top + bottom < most && old.at(-1 - bottom) === fresh.at(-1 - bottom)) bottom++;

    for (const row of [...this.element.children].slice(top, old.length - bottom)) row.remove();
    const following = this.element.children[top] ?? null;
    for (const line of lines.slice(top, lines.length - bottom)) {
      const parts = line.map(([className, part]) => (className ? make("span", { className }, part) : part));
      this.element.insertBefore(make("div", {}, ...parts), following);
    }
    [this.#text, this.#drawn] = [text, fresh];
  }

  /** @param {import("../shared/types.js").Message[]} messages */
  mark(messages) {
    for (const old of this.element.querySelectorAll(".over:has(.underline)")) old.remove();
    for (const row of this.element.querySelectorAll(".error, .warning")) row.removeAttribute("class");
    const lines = messages.length > 0 ? this.#text.split("\n") : [];
    for (const { level, line, column, end_line, end_column } of messages) {
      const index = Math.min(line ?? 1, lines.length) - 1;
      const [row, letters] = [this.element.children[index], [...lines[index]]];
      // The compiler counts letters, where a string counts their halves.
      const place = (/** @type {number} */ column) => letters.slice(0, column - 1).join("").length;
      row.classList.add(level);
      if (column) row.append(overlay(lines[index], place(column), place((end_line === line && end_column) || Infinity), "underline"));
    }
  }

  /**
   * Puts a box round a part of a line. Whoever asks must remove its parent.
   * @type {(start: number, end: number, className?: string) => Element}
   */
  box(start, end, className = "") {
    const [text, first] = [this.#text, lineStart(this.#text, start)];
    const row = this.element.children[text.slice(0, start).split("\n").length - 1];
    return row.appendChild(overlay(text.slice(first).split("\n", 1)[0], start - first, end - first, className)).children[0];
  }
}
