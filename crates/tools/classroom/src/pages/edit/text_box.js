// The box in which one file at a time is typed.

import { make, part } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { History } from "./history.js";
import { Mirror } from "./mirror.js";
import { afterInput, indented, outdented, withCommentsSwitched } from "./typing.js";

/** @import { State } from "./typing.js" */

export class TextBox {
  /** Called after each change that the student makes. */
  onEdit = () => {};
  mirror = new Mirror();
  input = make("textarea", { spellcheck: false, autocomplete: "off", autocapitalize: "none" });

  #file = new History("");
  #isRust = true;

  /** @param {boolean} readOnly */
  constructor(readOnly) {
    const { input } = this;
    Object.assign(input, { readOnly, ariaLabel: tr("The code. Escape leaves the editor.") });
    input.setAttribute("autocorrect", "off");
    input.onbeforeinput = (event) => this.#beforeInput(event);
    input.addEventListener("input", (event) => this.#afterInput(/** @type {InputEvent} */ (event)));
    input.onkeydown = (event) => this.#onKey(event);
    // Until the mirror has grown, the browser may scroll the text out of line with it.
    input.onscroll = () => input.scrollTo(0, 0);
    part("code").append(make("div", {}, this.mirror.element, input));
    // A tablet's keyboard takes room from the code.
    new ResizeObserver(() => document.activeElement === input && this.scrollTo(input.selectionEnd, "nearest")).observe(part("code"));
  }

  /** @returns {State} */
  get state() {
    return { text: this.input.value, start: this.input.selectionStart, end: this.input.selectionEnd };
  }

  /**
   * @param {History} file
   * @param {boolean} isRust
   */
  open(file, isRust) {
    if (this.#file.state.text === this.input.value) this.#file.push(this.state);
    [this.#file, this.#isRust] = [file, isRust];
    this.#draw();
  }

  /** @param {(state: State) => State} change */
  edit(change) {
    this.#change(() => {
      this.#file.push(this.state);
      this.#file.push(change(this.state));
    });
  }

  undo = () => this.#change(this.#file.undo);
  redo = () => this.#change(this.#file.redo);

  /**
   * @param {number} start
   * @param {ScrollLogicalPosition} [block]
   */
  select(start, end = start, block = "nearest") {
    this.input.setSelectionRange(start, end);
    this.scrollTo(end, block);
  }

  /** @type {(at: number, block: ScrollLogicalPosition) => void} */
  scrollTo(at, block) {
    const box = this.mirror.box(at, at);
    box.scrollIntoView({ block });
    box.parentElement?.remove();
  }

  focus() {
    this.input.focus({ preventScroll: true });
  }

  /** @param {() => void} change Of the file's history. */
  #change(change) {
    if (this.input.readOnly) return;
    const old = this.input.value;
    change();
    this.#draw();
    this.scrollTo(this.#file.state.end, "nearest");
    if (this.input.value !== old) this.onEdit();
  }

  #draw() {
    const { text, start, end } = this.#file.state;
    this.mirror.show(text, this.#isRust);
    // Setting either of these would end what an input method has begun.
    if (this.input.value !== text) this.input.value = text;
    if (this.state.start !== start || this.state.end !== end) this.input.setSelectionRange(start, end);
  }

  /** @param {InputEvent} event */
  #beforeInput(event) {
    if (event.inputType.startsWith("history")) {
      event.preventDefault();
      return event.inputType === "historyUndo" ? this.undo() : this.redo();
    }
    if (!event.isComposing) this.#file.push(this.state);
  }

  /** @param {InputEvent} event */
  #afterInput({ inputType = "", isComposing, data }) {
    const isFinished = this.#isRust && !isComposing && !/Composition|Replacement/.test(inputType);
    const state = isFinished ? afterInput(this.#file.state, this.state, inputType) : this.state;
    const isOneOfMany = isComposing || data?.length === 1 || inputType.startsWith("deleteContent");
    this.#file.push(state, isOneOfMany ? inputType : "");
    this.#draw();
    this.scrollTo(state.end, "nearest");
    this.onEdit();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions =
      (ctrlKey || metaKey) && !altKey
        ? { z: shiftKey ? this.redo : this.undo, y: this.redo, "/": () => this.edit(withCommentsSwitched) }
        : {
            tab: this.input.readOnly ? undefined : () => this.edit(shiftKey ? outdented : indented),
            // Tab indents, so the keyboard needs another way out.
            escape: () => part("output").focus(),
          };
    const action = actions[key.toLowerCase()];
    if (!action || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    action();
  }
}
