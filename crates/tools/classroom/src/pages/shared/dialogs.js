// Boxes that stand in front of a page.

import { wordsOf } from "./api.js";
import { button, make, withCode } from "./dom.js";
import { tr } from "./words.js";

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} contents
 */
export function showDialog(title, ...contents) {
  const close = button(tr("Close"), () => dialog.close(), "quiet");
  const heading = make("header", {}, make("h2", {}, title), close);
  /** @type {HTMLDialogElement} */
  const dialog = make("dialog", { ariaLabel: title }, heading, ...contents);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A form that shows why its action failed, and can then be sent again.
 * @param {string} label Of its button.
 * @param {() => Promise<unknown>} action
 * @param {import("./dom.js").Child[]} contents
 */
export function form(label, action, ...contents) {
  const send = make("button", { className: "primary" }, label);
  const trouble = make("p", { className: "trouble", role: "alert" });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    trouble.replaceChildren();
    await action().catch((error) => trouble.append(...withCode(wordsOf(error))));
    send.disabled = false;
  };
  return make("form", { onsubmit }, ...contents, send, trouble);
}

/**
 * A dialog with one action. It closes when that has succeeded.
 * @param {string} title
 * @param {string} label
 * @param {() => Promise<unknown>} action
 * @param {import("./dom.js").Child[]} contents
 */
export function askTo(title, label, action, ...contents) {
  /** @type {HTMLDialogElement} */
  const dialog = showDialog(title, form(label, () => action().then(() => dialog.close()), ...contents));
  /** @type {HTMLElement | null} */ (dialog.querySelector("input, select, textarea"))?.focus();
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
export function labelled(label, input) {
  return make("label", {}, label, input);
}

/** @param {Partial<HTMLInputElement>} [properties] */
export function textInput(properties) {
  return make("input", { required: true, autocomplete: "off", spellcheck: false, ...properties });
}

/**
 * The action, made to say so if it fails.
 * @param {() => Promise<unknown>} action
 */
export function reporting(action) {
  /** @param {unknown} error */
  const report = (error) => showDialog(tr("That did not work"), make("p", {}, ...withCode(wordsOf(error))));
  return () => action().catch(report);
}
