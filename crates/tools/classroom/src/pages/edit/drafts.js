// Typed text that the server does not have yet. The browser keeps it, through a reload or a crash.

import { forget, namesStarting, recall, remember } from "../shared/storage.js";

/** @import { Files } from "../shared/types.js" */

/**
 * @typedef {object} Draft
 * @property {Files} files
 * @property {number[]} ancestors The fingerprints of the texts that it grew out of.
 * @property {number} time
 */

/**
 * The same for the same text, in any order of the files.
 * @param {Files} files
 */
export function fingerprint(files) {
  const text = JSON.stringify(Object.entries(files).sort());
  // FNV-1a. A page on plain HTTP does not have the browser's own hashes.
  let hash = 0x811c9dc5;
  for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
  return hash;
}

/** Each tab has a draft of its own, so that two tabs never write over each other. */
export class Drafts {
  /**
   * @param {string} student
   * @param {string} crate
   */
  constructor(student, crate) {
    this.start = `draft/${student}/${crate}/`;
    this.name = this.start + crypto.getRandomValues(new Uint32Array(2)).join("-");
  }

  /**
   * Returns whether it is kept.
   * @param {Files} files
   * @param {number[]} ancestors
   */
  keep(files, ancestors) {
    return remember(this.name, JSON.stringify({ files, ancestors, time: Date.now() }));
  }

  clear() {
    forget(this.name);
  }

  /**
   * The newest draft that another page left. It becomes this tab's, and any older one waits.
   * @returns {Draft | undefined}
   */
  adopt() {
    const all = namesStarting(this.start).map((name) => ({ name, ...JSON.parse(recall(name) ?? "{}") }));
    const [newest] = all.sort((one, other) => other.time - one.time);
    if (newest && this.keep(newest.files, newest.ancestors)) forget(newest.name);
    return newest;
  }
}
