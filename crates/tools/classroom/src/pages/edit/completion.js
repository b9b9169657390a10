// Offers the names of the API, and the student's own, while a name is typed.

import { fill, make, part, withCode } from "../shared/dom.js";
import { codeOnly, namesIn } from "./rust.js";
import { replaced } from "./typing.js";

/** @import { Name } from "../shared/types.js" */

/** In letters. Fewer would match too many of the student's names. */
const SHORTEST_START = 2;
/** In pixels. */
const MARGIN = 8;

export class Completion {
  #list = make("ul", { id: "completions", role: "listbox", hidden: true });
  /** @type {Name[]} */
  #offers = [];
  #typed = "";
  /** The offer that Enter takes. With -1, Enter starts a new line. */
  #chosen = -1;

  /**
   * @param {import("./editor.js").CodeEditor} editor
   * @param {Name[]} api
   */
  constructor(editor, api) {
    this.editor = editor;
    this.api = api;
    const { input } = editor.box;
    input.setAttribute("aria-controls", this.#list.id);
    input.addEventListener("input", () => this.offer());
    input.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    for (const type of ["blur", "pointerdown"]) input.addEventListener(type, () => this.#draw([]));
    editor.addEventListener("change", () => this.#draw([]));
    // The focus stays in the text.
    this.#list.onmousedown = (event) => event.preventDefault();
    document.body.append(this.#list);
  }

  offer() {
    const { text, end } = this.editor.box.state;
    const line = codeOnly(text.slice(0, end)).split("\n").at(-1) ?? "";
    const [, owner = "", typed = ""] = line.match(/(?:\b_?([A-Za-z]+(?:\.|::)))?([\p{L}\d_]*)$/u) ?? [];
    const ofOwner = this.api.filter((it) => it.owner === owner);
    const names = ofOwner.length > 0 ? ofOwner : this.#ownNames(owner, typed);
    const offers = names.filter(({ name }) => name.toLowerCase().startsWith(typed.toLowerCase()));
    const isComplete = offers.some(({ name }) => name === typed);
    [this.#typed, this.#chosen] = [typed, ofOwner.length > 0 && !isComplete ? 0 : -1];
    const isAtEndOfName = this.editor.path.endsWith(".rs") && !/\w/.test(text.charAt(end));
    this.#draw(isAtEndOfName && offers.length > Number(isComplete) ? offers : []);
  }

  /**
   * @param {string} owner
   * @param {string} typed
   * @returns {Name[]}
   */
  #ownNames(owner, typed) {
    const sources = Object.entries(this.editor.files()).flatMap(([path, text]) => (path.endsWith(".rs") ? [text] : []));
    const code = sources.join("\n");
    const fields = () => [...codeOnly(code).matchAll(/\bself\.(\w+)|^\s+(?:pub )?(\w+):[^:]/gm)].map((it) => it[1] ?? it[2]);
    const names = owner === "self." ? fields() : typed.length >= SHORTEST_START ? namesIn(code) : [];
    return [...new Set(names)].filter((name) => name !== typed).sort().map((name) => ({ owner, name, takes: "", line: "" }));
  }

  /** @param {Name[]} offers */
  #draw(offers) {
    const [list, { box }] = [this.#list, this.editor];
    this.#offers = offers;
    list.hidden = offers.length === 0;
    const rows = offers.map((offer, n) => {
      const properties = { id: `offer-${n}`, role: "option", ariaSelected: String(n === this.#chosen), onclick: () => this.take(offer) };
      return make("li", properties, make("code", {}, offer.name + offer.takes), make("small", {}, ...withCode(offer.line)));
    });
    fill(list, ...rows);
    box.input.setAttribute("aria-activedescendant", rows[this.#chosen]?.id ?? "");
    if (list.hidden) return;

    const word = box.mirror.box(box.state.end - this.#typed.length, box.state.end);
    const [{ left, top, bottom }, floor] = [word.getBoundingClientRect(), part("main").getBoundingClientRect().bottom];
    word.parentElement?.remove();
    list.style.left = `${Math.max(0, Math.min(left, innerWidth - list.offsetWidth - MARGIN))}px`;
    list.style.top = `${bottom + list.offsetHeight > floor ? Math.max(0, top - list.offsetHeight) : bottom}px`;
    rows[this.#chosen]?.scrollIntoView({ block: "nearest" });
  }

  /** Returns whether there was an offer to take. */
  take(offer = this.#offers.at(Math.max(0, this.#chosen))) {
    if (!offer) return false;
    this.editor.box.edit((state) => replaced({ ...state, start: state.end - this.#typed.length }, offer.name));
    this.#draw([]);
    return true;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, isComposing, shiftKey, ctrlKey, metaKey } = event;
    if (this.#offers.length === 0 || isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (shiftKey || ctrlKey || metaKey) {
      return this.#draw([]);
    } else if (step && this.#chosen + step >= 0) {
      this.#chosen = (this.#chosen + step) % this.#offers.length;
      this.#draw(this.#offers);
    } else if (key === "Tab" || (key === "Enter" && this.#chosen >= 0)) {
      this.take();
    } else {
      this.#draw([]);
      if (key !== "Escape") return;
    }
    event.preventDefault();
  }
}
