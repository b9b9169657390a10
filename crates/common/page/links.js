// The part of the address after the #. What its fields mean is in session/link.rs.

import { act, enableToolbar, showLink } from "player/controls.js";
import { wake } from "player/loop.js";
import { tellParent, whenParentSays } from "player/parent.js";
import { ask, rust, send, textAt } from "player/rust.js";

/** @type {string[]} */
let linkFields = [];

/** What a sentence may leave after a link. No field of ours ends so. */
const PUNCTUATION = /[.,;:!?)。，；：！？）]+$/;

const linkSoFar = () => `${location.href.split("#")[0]}#${linkFields.join("&")}`;

/**
 * The fields that a call to Rust writes, or nothing if there is no run.
 * @param {() => void} call
 */
function fieldsFrom(call) {
  const offered = linkFields;
  linkFields = [];
  call();
  const fields = linkFields.join("&");
  // A link may still be on its way to the clipboard.
  linkFields = offered;
  return fields;
}

export const linkToNow = () => fieldsFrom(rust.link);

/** What a script in the page may ask of the run. */
const game = { trace: () => ask(rust.trace), replay: () => ask(rust.replay), link: linkToNow };

/** @param {string} fields */
function openLink(fields) {
  send(navigator.language);
  const texts = [...new URLSearchParams(fields)].flat();
  const last = texts.findLastIndex(Boolean);
  if (last >= 0) texts[last] = texts[last].replace(PUNCTUATION, "");
  send(...texts);
  rust.open_link();
  wake();
}

/** @param {string} first */
export function watchLink(first) {
  addEventListener("hashchange", () => openLink(location.hash.slice(1)));
  whenParentSays("open", ({ link = "" }) => openLink(link));
  whenParentSays("handover", () => tellParent({ type: "handover", link: fieldsFrom(rust.handover) }));
  openLink(first);
}

export const linkImports = {
  /** @param {number} isRunning */
  set_running(isRunning) {
    Object.assign(window, { game: isRunning ? game : undefined });
    enableToolbar(Boolean(isRunning));
  },

  /** A seed for a run that was given none. */
  new_seed: () => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),

  start_link() {
    linkFields = [];
  },

  /**
   * Gives the length of the link so far.
   * @type {(name: number, nameLength: number, value: number, valueLength: number) => number}
   */
  add_to_link(name, nameLength, value, valueLength) {
    const encoded = encodeURIComponent(textAt(value, valueLength));
    // These two are safe here, and a replay is full of them.
    const short = encoded.replace(/%3D|%2C/g, decodeURIComponent);
    linkFields.push(textAt(name, nameLength) + (short && `=${short}`));
    return linkSoFar().length;
  },

  show_link: () => showLink(linkSoFar()),

  /** A page from a plain http server has no clipboard, and one in a frame may be refused it. */
  copy_link() {
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(linkSoFar()))
      .then(
        () => act("link_copied"),
        () => act("link_not_copied"),
      );
  },
};
