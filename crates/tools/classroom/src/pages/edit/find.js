// Find and replace, in the file that is shown.

import { textInput } from "../shared/dialogs.js";
import { button, fill, make, part } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { replaced } from "./typing.js";

/** @param {string} label */
const field = (label) => textInput({ placeholder: label, ariaLabel: label, autocapitalize: "none", required: false });

export class Finder {
  #wanted = field(tr("Find"));
  #replacement = field(tr("Replace with"));
  #count = make("span", { className: "faint", role: "status" });
  /** @type {Element | undefined} A browser shows no selection where there is no focus. */
  #highlight;

  /** @param {import("./editor.js").CodeEditor} editor */
  constructor(editor) {
    this.box = editor.box;
    const forWriters = [this.#replacement, button(tr("Replace"), () => this.#replace()), button(tr("Replace all"), () => this.#replaceAll())];
    const previous = Object.assign(button("↑", () => this.#go(-1)), { ariaLabel: tr("Previous") });
    const next = Object.assign(button("↓", () => this.#go(1)), { ariaLabel: tr("Next") });
    const close = Object.assign(button("✕", () => this.#close(), "quiet"), { ariaLabel: tr("Close") });
    fill(part("find"), make("div", {}, this.#wanted, this.#count, previous, next, close), !this.box.input.readOnly && make("div", {}, ...forWriters));
    this.#wanted.oninput = () => this.#go(0);
    this.box.input.addEventListener("focus", () => this.#highlight?.parentElement?.remove());
    part("find").onkeydown = (event) => {
      const { key, target, shiftKey, isComposing } = event;
      if (key === "Escape" && !isComposing) this.#close();
      if (key === "Enter" && !isComposing && target === this.#wanted) this.#go(shiftKey ? -1 : 1);
      if (key === "Enter" && !isComposing && target === this.#replacement) this.#replace();
    };
  }

  open() {
    const { text, start, end } = this.box.state;
    if (/^.+$/.test(text.slice(start, end))) this.#wanted.value = text.slice(start, end);
    part("find").hidden = false;
    this.#wanted.focus();
    this.#wanted.select();
    this.#go(0);
  }

  #close() {
    part("find").hidden = true;
    this.box.focus();
  }

  /** `speed` and `SPEED` are two names, so capitals count, unless nothing would then be found. */
  #pattern() {
    const { value } = this.#wanted;
    return new RegExp(value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") || "$^", this.box.state.text.includes(value) ? "g" : "gi");
  }

  #places = () => [...this.box.state.text.matchAll(this.#pattern())].map(({ index }) => index);

  /** @param {number} step With 0, the search starts at the cursor itself. */
  #go(step) {
    const [places, { start, end }] = [this.#places(), this.box.state];
    const following = places.filter((at) => at < (step > 0 ? end : start)).length;
    const index = (following + Math.min(step, 0) + places.length) % places.length;
    this.#highlight?.parentElement?.remove();
    this.#count.textContent = places.length > 0 ? `${index + 1}/${places.length}` : "0";
    if (places.length === 0) return;
    const [from, to] = [places[index], places[index] + this.#wanted.value.length];
    this.box.select(from, to, "center");
    this.#highlight = this.box.mirror.box(from, to, "found");
  }

  #replace() {
    const { start, end } = this.box.state;
    const isAtOne = this.#places().includes(start) && end - start === this.#wanted.value.length;
    if (isAtOne) this.box.edit((state) => replaced(state, this.#replacement.value));
    this.#go(0);
  }

  #replaceAll() {
    const replace = (/** @type {string} */ text) => text.replace(this.#pattern(), () => this.#replacement.value);
    this.box.edit(({ text, start }) => {
      const cursor = replace(text.slice(0, start)).length;
      return { text: replace(text), start: cursor, end: cursor };
    });
    this.#go(0);
  }
}
