// Gets each change to the server, however often that has to be tried.

import { CONFLICT, NO_ANSWER, statusOf, wordsOf } from "../shared/api.js";
import { changes, fingerprint } from "../shared/drafts.js";
import { tr } from "../shared/words.js";

/** @import { Crate, Files } from "../shared/types.js" */

/**
 * @typedef {{ kind: "saved" } | { kind: "saving" } | { kind: "conflict" }
 *   | { kind: "failed", cause: string, isInBrowser: boolean }} SaveState
 */

/** In milliseconds. */
const AFTER_TYPING = 700;
const AFTER_FAILING = 3000;
/** Trying again cannot help with any other refusal. */
const mayPass = (/** @type {number} */ status) => status === NO_ANSWER || status === 429 || status >= 500;

/** @type {(old: Files, files: Files) => boolean} */
const isSame = (old, files) => Object.keys(changes(old, files)).length === 0;

export class Saver {
  /** @type {SaveState} */
  state = { kind: "saved" };
  onState = () => {};

  /** What the server is known to have. */
  #saved;
  /** Of that, and of all that was sent since. If the server has one of these, nobody else wrote. */
  #ancestors;
  #isInBrowser = true;
  #timer = 0;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /**
   * @param {import("../shared/api.js").Api} api
   * @param {string} path The crate's route.
   * @param {Crate} crate
   * @param {import("./editor.js").CodeEditor} editor
   * @param {import("../shared/drafts.js").Drafts} drafts
   */
  constructor(api, path, crate, editor, drafts) {
    this.api = api;
    this.path = path;
    this.editor = editor;
    this.drafts = drafts;
    this.#saved = { version: crate.version, files: crate.files };
    this.#ancestors = [fingerprint(crate.files)];
    editor.addEventListener("edit", () => this.#noteChange());
  }

  /** Puts back what an earlier page had not saved. */
  recover() {
    const draft = this.drafts.adopt();
    if (!draft) return;
    this.editor.load(draft.files);
    this.#ancestors = draft.ancestors;
    if (this.#isOurs(this.#saved.files)) this.#noteChange();
    else this.#enter({ kind: "conflict" });
  }

  /** It ends when the server has all that was typed, and fails if it cannot. */
  flush() {
    return this.#inTurn(() => this.#saveTyping());
  }

  /**
   * Saves other text, and then shows it. What was there stays among the earlier versions.
   * @param {(files: Files) => Files} change
   */
  replace(change) {
    return this.#inTurn(async () => {
      await this.#saveTyping();
      await this.#put(change(this.editor.files()), false);
      this.editor.load(this.#saved.files);
    });
  }

  /**
   * Ends a conflict. Both texts are among the earlier versions afterwards.
   * @param {"mine" | "theirs"} choice
   */
  settle(choice) {
    return this.#inTurn(async () => {
      const theirs = await this.#read();
      this.#saved = theirs;
      await this.#put(this.editor.files(), false);
      if (choice === "theirs") {
        await this.#put(theirs.files, false);
        this.editor.load(theirs.files);
      }
      this.state = { kind: "saving" };
      await this.#saveTyping();
    });
  }

  /**
   * Takes in what was saved elsewhere, if nothing here is waiting.
   * @param {Crate} theirs
   */
  catchUp(theirs) {
    return this.#inTurn(async () => {
      if (this.state.kind !== "saved" || theirs.version <= this.#saved.version) return;
      this.#saved = theirs;
      this.#ancestors = [fingerprint(theirs.files)];
      this.editor.load(theirs.files);
    });
  }

  /** Whether closing the page would lose anything. */
  isAtRisk() {
    return this.state.kind !== "saved" && !this.#isInBrowser;
  }

  #noteChange() {
    this.#keepDraft();
    if (this.state.kind === "saved") this.#enter({ kind: "saving" });
    this.#saveIn(AFTER_TYPING);
  }

  /** @param {number} delay */
  #saveIn(delay) {
    if (this.#timer) return;
    this.#timer = window.setTimeout(() => {
      this.#timer = 0;
      // The state says what went wrong.
      this.flush().catch(() => {});
    }, delay);
  }

  async #saveTyping() {
    try {
      while (this.state.kind !== "conflict" && !isSame(this.#saved.files, this.editor.files())) {
        await this.#sendOrCatchUp();
      }
    } catch (error) {
      this.#enter({ kind: "failed", cause: wordsOf(error), isInBrowser: this.#isInBrowser });
      if (mayPass(statusOf(error) ?? NO_ANSWER)) this.#saveIn(AFTER_FAILING);
      throw error;
    }
    if (this.state.kind === "conflict") throw new Error(tr("First choose which version to continue with."));
    this.drafts.clear();
    this.#enter({ kind: "saved" });
  }

  async #sendOrCatchUp() {
    const files = this.editor.files();
    this.#ancestors = [...new Set([...this.#ancestors, fingerprint(files)])];
    this.#keepDraft();
    try {
      await this.#put(files, true);
      this.#keepDraft();
    } catch (error) {
      if (statusOf(error) !== CONFLICT) throw error;
      // A save of ours may have arrived, and only its answer been lost.
      const theirs = await this.#read();
      if (this.#isOurs(theirs.files)) this.#saved = theirs;
      else this.#enter({ kind: "conflict" });
    }
  }

  /**
   * @param {Files} files
   * @param {boolean} typing
   */
  async #put(files, typing) {
    const edit = { version: this.#saved.version, files: changes(this.#saved.files, files), typing };
    this.#saved = { version: (await this.api.call("PUT", this.path, edit)).version, files };
    this.#ancestors = [fingerprint(files)];
  }

  /** @returns {Promise<Crate>} */
  #read() {
    return this.api.call("GET", this.path);
  }

  /** @param {Files} files */
  #isOurs(files) {
    return this.#ancestors.includes(fingerprint(files)) || isSame(files, this.editor.files());
  }

  #keepDraft() {
    this.#isInBrowser = this.drafts.keep(this.editor.files(), this.#ancestors);
  }

  /** @param {SaveState} state */
  #enter(state) {
    this.state = state;
    this.onState();
  }

  /**
   * One request at a time, since each needs the version from the one before.
   * @param {() => Promise<void>} work
   */
  #inTurn(work) {
    const done = this.#latest.then(work);
    this.#latest = done.catch(() => {});
    return done;
  }
}
