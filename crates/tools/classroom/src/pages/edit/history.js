// One file's text, with what Undo and Redo can bring back. The browser forgets its own list
// whenever a script changes the text.

/** @import { State } from "./typing.js" */

const MOST_STEPS = 300;

export class History {
  /** @type {State[]} */
  #earlier = [];
  /** @type {State[]} */
  #later = [];
  #lastKind = "";

  /** @param {string} text */
  constructor(text) {
    /** @type {State} */
    this.state = { text, start: 0, end: 0 };
  }

  /**
   * Edits of one kind that follow each other are undone together.
   * @param {State} state
   */
  push(state, kind = "") {
    if (state.text !== this.state.text) {
      if (!kind || kind !== this.#lastKind) this.#earlier = [...this.#earlier.slice(-MOST_STEPS), this.state];
      [this.#later, this.#lastKind] = [[], kind];
    } else if (state.start !== this.state.start) {
      this.#lastKind = "";
    }
    this.state = state;
  }

  undo = () => this.#move(this.#earlier, this.#later);
  redo = () => this.#move(this.#later, this.#earlier);

  /** @type {(from: State[], to: State[]) => void} */
  #move(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    [this.state, this.#lastKind] = [state, ""];
  }
}
