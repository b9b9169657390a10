// The Rust program: loading it, and passing text to it and from it.

import { watched } from "player/watchdog.js";

/**
 * What web/exports.rs offers. A function that needs text takes what `send` has left for it.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} before_main
 * @property {(count: number, words: number) => void} main
 * @property {(hasReturned: boolean) => void} after_main
 * @property {(length: number) => number} room_for_text
 * @property {(code: number) => void} run_code
 * @property {() => void} open_link
 * @property {(size: number) => void} open_replay
 * @property {() => number} largest_replay
 * @property {(width: number, height: number, ratio: number) => void} set_room
 * @property {() => void} use_touch
 * @property {(time: number) => number} tick
 * @property {() => void} repaint
 * @property {(down: boolean, repeat: boolean, isShortcut: boolean) => boolean} key
 * @property {() => void} use_layout
 * @property {() => void} type_text
 * @property {(on: boolean) => void} leave_tab_to_page
 * @property {() => void} finish_typing
 * @property {(key: number, down: boolean) => void} pad
 * @property {(x: number, y: number) => void} pointer_move
 * @property {(x: number, y: number, button: number, hadFocus: boolean) => void} pointer_down
 * @property {(button: number) => void} pointer_up
 * @property {(x: number, y: number) => boolean} wants_drag
 * @property {(notches: number) => boolean} wheel
 * @property {() => void} lose_focus
 * @property {() => void} keep_score
 * @property {() => void} act
 * @property {() => void} trace
 * @property {() => void} replay
 * @property {() => void} link
 * @property {() => void} handover
 */

/** @type {Exports} */
export let rust;

const decoder = new TextDecoder();
const encoder = new TextEncoder();
let lastAnswer = "";
let lastError = "";

/**
 * Valid until Rust next runs.
 * @param {number} start
 * @param {number} length
 */
export function bytesAt(start, length) {
  return new Uint8Array(rust.memory.buffer, start >>> 0, length);
}

/**
 * @param {number} start
 * @param {number} length
 */
export function textAt(start, length) {
  return decoder.decode(bytesAt(start, length));
}

/**
 * Leaves texts for the next call to Rust, or for the one that is under way.
 * @param {string[]} texts
 */
export function send(...texts) {
  for (const text of texts) {
    const bytes = encoder.encode(text);
    bytesAt(rust.room_for_text(bytes.length), bytes.length).set(bytes);
  }
}

/**
 * The text that a call to Rust answers with.
 * @param {() => void} call
 */
export function ask(call) {
  lastAnswer = "";
  call();
  return lastAnswer;
}

/**
 * A panic leaves the module as an exception. Catching it here lets the Rust that called us go on.
 * @param {() => void} call
 */
function returns(call) {
  try {
    call();
    return true;
  } catch (error) {
    lastError = String(error);
    return false;
  }
}

/** @param {string} language In which to say what went wrong, if no game starts. */
export function runMain(language) {
  rust.before_main();
  const hasReturned = returns(() => rust.main(0, 0));
  send(language);
  rust.after_main(hasReturned);
}

const basicImports = {
  /** @type {(start: number, length: number) => void} */
  answer(start, length) {
    lastAnswer = textAt(start, length);
  },

  /** @param {number} code */
  attempt: (code) => returns(() => watched(() => rust.run_code(code))),

  send_last_error: () => send(lastError),
  now: () => performance.now(),

  /** @type {(start: number, length: number) => void} */
  log: (start, length) => console.warn(textAt(start, length)),
};

/**
 * @param {ArrayBuffer} program
 * @param {WebAssembly.ModuleImports} imports What web/imports.rs asks for.
 */
export async function loadRust(program, imports) {
  const page = { ...basicImports, ...imports };
  const { instance } = await WebAssembly.instantiate(program, { page });
  rust = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
}
