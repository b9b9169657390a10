// What a player in a frame says to the page round it, and what that page may ask.
// docs/browser.md lists the messages.

/** @typedef {{type: string, link?: string, text?: string, module?: ArrayBuffer}} Message */

export const isFramed = window.parent !== window;

/** @param {Message} message */
export function tellParent(message) {
  if (isFramed) window.parent.postMessage(message, "*");
}

/** @type {(type: string, listener: (message: Message) => void) => void} */
export function whenParentSays(type, listener) {
  addEventListener("message", ({ source, data }) => {
    if (isFramed && source === window.parent && data?.type === type) listener(data);
  });
}
