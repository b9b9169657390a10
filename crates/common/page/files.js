// Replays in and out, and the high score.

import { act } from "player/controls.js";
import { element, modes, takeFocus } from "player/elements.js";
import { wake } from "player/loop.js";
import { isFramed } from "player/parent.js";
import { bytesAt, rust, send, textAt } from "player/rust.js";

/** How long the browser is given to save a download, in milliseconds. */
const DOWNLOAD_TIME = 60_000;
/** Two games of one name may be on one server, so each page stores under its own address too. */
const THIS_PAGE = `@${location.pathname.replace(/index\.html$/, "")}`;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  // WeChat's browser does nothing with such a link, and does not say so.
  if (navigator.userAgent.includes("MicroMessenger")) return void setTimeout(act, 0, "not_saved");
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/** @param {File | undefined} file */
function openReplay(file) {
  if (!file) return;
  // Unlike `file.text()`, this reads the UTF-16 that Notepad can save.
  const reader = new FileReader();
  reader.addEventListener("loadend", () => {
    send(file.name, String(reader.result ?? ""));
    rust.open_replay(file.size);
    takeFocus();
    wake();
  });
  reader.readAsText(file.size <= rust.largest_replay() ? file : new Blob());
}

export function watchFiles() {
  const chooser = element("chooser", HTMLInputElement);
  chooser.addEventListener("change", () => {
    openReplay(chooser.files?.[0]);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    modes.add("dropping");
  });
  addEventListener("dragleave", () => modes.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    modes.remove("dropping");
    openReplay(event.dataTransfer?.files[0]);
  });
}

export const fileImports = {
  /** @type {(name: number, nameLength: number, start: number, length: number) => void} */
  save_file(name, nameLength, start, length) {
    const content = new Blob([bytesAt(start, length)], { type: "application/octet-stream" });
    download(textAt(name, nameLength), content);
  },

  /**
   * Sends what is stored under a name, if anything is. A browser may refuse all storage.
   * @type {(name: number, nameLength: number) => void}
   */
  load(name, nameLength) {
    try {
      const key = textAt(name, nameLength);
      // Older players stored under the name alone.
      const text = localStorage.getItem(key + THIS_PAGE) ?? localStorage.getItem(key);
      if (text !== null) send(text);
    } catch (error) {
      console.warn(error);
    }
  },

  /** @type {(name: number, nameLength: number, start: number, length: number) => boolean} */
  store(name, nameLength, start, length) {
    try {
      localStorage.setItem(textAt(name, nameLength) + THIS_PAGE, textAt(start, length));
      return true;
    } catch {
      // A sandboxed frame is meant to keep nothing, so that needs no warning.
      return isFramed && window.origin === "null";
    }
  },
};
