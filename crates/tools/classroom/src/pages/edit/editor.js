// The code: a tab for each file, and the compiler's marks on its lines.

import { button, fill, part } from "../shared/dom.js";
import { History } from "./history.js";
import { TextBox } from "./text_box.js";

/** @import { Files, Message } from "../shared/types.js" */

export const MAIN = "src/main.rs";

/** A script may have sent CRLF, which a browser does not keep. */
export const withPlainLines = (/** @type {string} */ text) => text.replace(/\r\n?/g, "\n");

/** It sends `edit` when the student changes the text, and `change` when anything does. */
export class CodeEditor extends EventTarget {
  /** The file that is shown. */
  path = MAIN;

  /** @type {Map<string, History>} */
  #files = new Map();
  /** @type {Message[]} */
  #messages = [];

  /** @param {boolean} readOnly */
  constructor(readOnly) {
    super();
    this.box = new TextBox(readOnly);
    this.box.onEdit = () => {
      if (this.#messages.length > 0) this.mark([]);
      for (const type of ["edit", "change"]) this.dispatchEvent(new Event(type));
    };
  }

  /** @returns {Files} */
  files() {
    return Object.fromEntries([...this.#files].map(([path, { state }]) => [path, state.text]));
  }

  /**
   * Undo can take this back, in each file that stays.
   * @param {Files} files
   */
  load(files) {
    for (const path of this.#files.keys()) if (!(path in files)) this.#files.delete(path);
    for (const [path, saved] of Object.entries(files)) {
      const text = withPlainLines(saved);
      const file = this.#files.get(path) ?? new History(text);
      const cursor = Math.min(file.state.start, text.length);
      file.push({ text, start: cursor, end: cursor });
      this.#files.set(path, file);
    }
    this.#messages = [];
    this.show(this.path in files ? this.path : MAIN);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} path */
  show(path) {
    const file = this.#files.get(path);
    if (!file) return;
    const isAnother = path !== this.path;
    this.path = path;
    this.box.open(file, path.endsWith(".rs"));
    if (isAnother) this.box.scrollTo(file.state.end, "center");
    this.mark(this.#messages);
  }

  /**
   * Puts the cursor there, and leaves the focus where it is.
   * @param {Pick<Message, "file" | "line" | "column">} place
   */
  reveal({ file, line, column }) {
    if (!file || !this.#files.has(file)) return;
    this.show(file);
    const lines = this.box.state.text.split("\n").slice(0, line ?? 1);
    const start = [...(lines.pop() ?? "")].slice(0, (column ?? 1) - 1).join("");
    const at = [...lines, start].join("\n").length;
    this.box.select(at, at, "center");
  }

  /** @param {Message[]} messages */
  mark(messages) {
    this.#messages = messages;
    this.box.mirror.mark(messages.filter((message) => message.file === this.path));
    this.#drawTabs();
  }

  #drawTabs() {
    const others = [...this.#files.keys()].filter((path) => path !== MAIN).sort();
    const tabs = [MAIN, ...others].map((path) => {
      const choose = () => {
        this.show(path);
        this.box.focus();
      };
      const hasError = this.#messages.some(({ level, file }) => level === "error" && file === path);
      const tab = button(path.replace(/^src\//, ""), choose, hasError ? "has-error" : "");
      tab.ariaCurrent = String(path === this.path);
      return tab;
    });
    fill(part("tabs"), ...tabs);
    part("tabs").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
