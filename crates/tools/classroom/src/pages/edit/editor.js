// The code: a tab for each file, and the compiler's marks on its lines.

import { button, fill, part } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { ace } from "./ace.js";

/** @import { Files, Message } from "../shared/types.js" */
/** @import { Session } from "./ace.js" */

export const MAIN = "src/main.rs";

/** Ace would fetch these from files that the site does not have. The browser's own keys then work. */
const MISSING_COMMANDS = ["find", "replace", "showSettingsMenu", "goToNextError", "goToPreviousError"];

export class CodeEditor {
  /** Called after each change to the text. */
  onChange = () => {};
  /** The file that is shown. */
  path = MAIN;

  #ace = ace.edit(part("code"));
  /** @type {Map<string, Session>} */
  #sessions = new Map();
  /** @type {[Session, number][]} */
  #markers = [];
  /** @type {Set<string | null>} */
  #pathsWithErrors = new Set();
  #isLoading = false;

  /** @param {boolean} readOnly */
  constructor(readOnly) {
    this.#ace.setOptions({ readOnly, showPrintMargin: false, showFoldWidgets: false, scrollPastEnd: 0.3 });
    this.#ace.commands.removeCommands(MISSING_COMMANDS);
    // Tab indents, so the keyboard needs another way out.
    this.#ace.commands.bindKey("Esc", () => part("output").focus());
    this.#ace.textInput.getElement().ariaLabel = tr("The code. Escape leaves the editor.");
    new ResizeObserver(() => this.#ace.resize()).observe(part("code"));
  }

  /** @returns {Files} */
  files() {
    return Object.fromEntries([...this.#sessions].map(([path, session]) => [path, session.getValue()]));
  }

  /**
   * Undo can take this back, in each file that stays.
   * @param {Files} files
   */
  load(files) {
    this.#isLoading = true;
    for (const path of this.#sessions.keys()) if (!(path in files)) this.#sessions.delete(path);
    for (const [path, text] of Object.entries(files)) {
      const session = this.#sessions.get(path) ?? this.#addSession(path, text);
      if (session.getValue() !== text) session.getDocument().setValue(text);
    }
    this.#isLoading = false;
    this.mark([]);
    this.show(this.path in files ? this.path : MAIN);
  }

  /** @param {string} path */
  show(path) {
    const session = this.#sessions.get(path);
    if (!session) return;
    this.path = path;
    this.#ace.setSession(session);
    this.#drawTabs();
  }

  /**
   * Brings a line into sight, and leaves the cursor where it is. Returns whether there is such a file.
   * @param {string | null} file
   * @param {number | null} line
   */
  reveal(file, line) {
    if (!file || !this.#sessions.has(file)) return false;
    this.show(file);
    this.#ace.resize(true);
    this.#ace.scrollToLine((line ?? 1) - 1, true);
    return true;
  }

  /** @param {Message} message */
  goTo({ file, line, column }) {
    if (this.reveal(file, line)) this.#ace.gotoLine(line ?? 1, (column ?? 1) - 1);
    this.focus();
  }

  /** @param {Message[]} messages */
  mark(messages) {
    for (const [session, marker] of this.#markers.splice(0)) session.removeMarker(marker);
    for (const [path, session] of this.#sessions) {
      const own = messages.filter((message) => message.file === path);
      session.setAnnotations(own.map((it) => ({ row: (it.line ?? 1) - 1, text: it.text, type: it.level })));
      for (const message of own) this.#underline(session, message);
    }
    this.#pathsWithErrors = new Set(messages.filter((it) => it.level === "error").map((it) => it.file));
    this.#drawTabs();
  }

  /**
   * @param {string} command One of Ace's.
   * @param {string} [argument]
   */
  carryOut(command, argument) {
    this.#ace.execCommand(command, argument);
    this.focus();
  }

  focus() {
    this.#ace.focus();
  }

  /**
   * @param {Session} session
   * @param {Message} message
   */
  #underline(session, { level, line, column, end_line, end_column }) {
    if (!line || !column || !end_line || !end_column) return;
    // A missing semicolon has a place, but no width.
    const end = line === end_line ? Math.max(end_column, column + 1) : end_column;
    const range = new ace.Range(line - 1, column - 1, end_line - 1, end - 1);
    this.#markers.push([session, session.addMarker(range, `underline ${level}`, "text")]);
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  #addSession(path, text) {
    const isRust = path.endsWith(".rs");
    const session = ace.createEditSession(text, isRust ? "ace/mode/rust" : "ace/mode/text");
    session.setOptions({ wrap: isRust, useWorker: false, newLineMode: "unix" });
    session.on("change", () => this.#isLoading || this.onChange());
    this.#sessions.set(path, session);
    return session;
  }

  #drawTabs() {
    const others = [...this.#sessions.keys()].filter((path) => path !== MAIN).sort();
    const tabs = [MAIN, ...others].map((path) => {
      const choose = () => {
        this.show(path);
        this.focus();
      };
      const tab = button(path.replace(/^src\//, ""), choose, this.#pathsWithErrors.has(path) ? "has-error" : "");
      tab.ariaCurrent = String(path === this.path);
      return tab;
    });
    fill(part("tabs"), ...tabs);
    part("tabs").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
