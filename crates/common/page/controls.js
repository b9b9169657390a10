// The toolbar, its menu, and messages. Rust gives all their words, and is told of each click.

import { element, isGame, messageNumber, modes, picture, takeFocus, typing } from "player/elements.js";
import { wake } from "player/loop.js";
import { rust, send, textAt } from "player/rust.js";

const menu = element("menu", HTMLElement);
const messageBox = element("message", HTMLElement);
const messageLink = element("message-link", HTMLInputElement);
const messageButtons = element("message-buttons", HTMLElement);
/** In the order of `Place` in web/controls.rs. */
const places = [element("toolbar", HTMLElement), menu, messageButtons];
const NEED_NO_RUN = ["restart", "more", "full_screen", "open_replay"];

/**
 * What the page does by itself. Any other button is Rust's business.
 * @type {Record<string, (() => unknown) | undefined>}
 */
const ownActions = {
  more: () => showMenu(Boolean(menu.hidden)),
  close: () => (messageBox.hidden = true),
  finish_typing: () => finishTyping(messageNumber.value),
  cancel_typing: () => finishTyping(""),
  open_replay: () => element("chooser", HTMLInputElement).click(),
  full_screen: () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
};

/** @param {string} typed The number, or nothing to leave it as it was. */
function finishTyping(typed) {
  messageNumber.hidden = true;
  send(typed);
  rust.finish_typing();
  takeFocus();
  wake();
}

/** @param {boolean} open */
function showMenu(open) {
  menu.hidden = !open;
  document.querySelector("[name=more]")?.setAttribute("aria-expanded", String(open));
}

/** @param {string} name */
export function act(name) {
  const own = ownActions[name];
  if (own) {
    own();
  } else {
    if (!messageNumber.hidden) finishTyping(messageNumber.value);
    send(name);
    rust.act();
    wake();
  }
}

/**
 * @param {HTMLElement} place
 * @param {string} name
 */
function buttonIn(place, name) {
  const old = place.querySelector(`:scope > [name=${name}]`);
  if (old instanceof HTMLButtonElement) return old;
  const button = Object.assign(document.createElement("button"), { name });
  button.hidden = name === "full_screen" && !document.fullscreenEnabled;
  button.addEventListener("click", () => act(name));
  return place.insertBefore(button, menu.parentElement === place ? menu : null);
}

/** @param {boolean} hasRun */
export function enableToolbar(hasRun) {
  for (const button of places[0].querySelectorAll("button")) {
    button.disabled = !hasRun && !NEED_NO_RUN.includes(button.name);
  }
}

/** @param {string} link */
export function showLink(link) {
  Object.assign(messageLink, { value: link, hidden: false });
}

export function watchControls() {
  addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLButtonElement && event.target.name === "more")) {
      showMenu(false);
    }
  });
  const closeMenu = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || menu.hidden) return;
    event.stopPropagation();
    if (menu.contains(document.activeElement)) buttonIn(places[0], "more").focus();
    showMenu(false);
  };
  addEventListener("keydown", closeMenu, { capture: true });
  messageLink.addEventListener("focus", () => messageLink.select());
  messageNumber.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) act("finish_typing");
  });
}

export const controlImports = {
  /**
   * `pressed` is 0 or 1 for a switch, and -1 for a plain button.
   * @type {(name: number, nameLength: number, label: number, labelLength: number, place: number,
   *   pressed: number) => void}
   */
  set_button(name, nameLength, label, labelLength, place, pressed) {
    const button = buttonIn(places[place], textAt(name, nameLength));
    button.textContent = textAt(label, labelLength);
    if (pressed >= 0) button.setAttribute("aria-pressed", String(pressed === 1));
  },

  /**
   * With no text, the message goes away.
   * @type {(start: number, length: number) => void}
   */
  show_message(start, length) {
    element("message-text", HTMLElement).textContent = textAt(start, length);
    messageButtons.replaceChildren();
    messageLink.hidden = messageNumber.hidden = true;
    messageBox.hidden = length === 0;
  },

  /** @type {(start: number, length: number) => void} */
  show_number(start, length) {
    Object.assign(messageNumber, { value: textAt(start, length), hidden: false });
    // Rust is running, and so could not hear now that the canvas has lost the keyboard.
    setTimeout(() => {
      messageNumber.focus({ preventScroll: true });
      messageNumber.select();
    });
  },

  /** @type {(start: number, length: number) => void} */
  set_title(start, length) {
    document.title = textAt(start, length);
    for (const part of [picture, typing]) part.setAttribute("aria-label", document.title);
  },

  /** @type {(start: number, length: number) => void} */
  set_language(start, length) {
    document.documentElement.lang = textAt(start, length);
  },

  /** @type {(id: number, idLength: number, start: number, length: number) => void} */
  set_text(id, idLength, start, length) {
    element(textAt(id, idLength), HTMLElement).textContent = textAt(start, length);
  },

  /** @type {(start: number, length: number, on: number) => void} */
  set_mode(start, length, on) {
    modes.toggle(textAt(start, length), Boolean(on));
    if (typing.hidden !== modes.contains("typing")) return;
    const hadFocus = isGame(document.activeElement);
    typing.hidden = !typing.hidden;
    picture.tabIndex = typing.hidden ? 0 : -1;
    if (hadFocus) takeFocus();
  },
};
