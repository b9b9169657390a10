// Typed text that the server does not have yet. The browser keeps it, through a reload or a crash.

import { CONFLICT, statusOf } from "./api.js";
import { TOKEN } from "./class.js";
import { forget, namesStarting, recall, remember } from "./storage.js";

/** @import { Api } from "./api.js" */
/** @import { Crate, Files } from "./types.js" */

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

/**
 * The files that differ, and `null` for each that has gone.
 * @param {Files} old
 * @param {Files} files
 */
export function changes(old, files) {
  const differing = Object.keys({ ...old, ...files }).filter((path) => old[path] !== files[path]);
  return Object.fromEntries(differing.map((path) => [path, files[path] ?? null]));
}

/**
 * From the oldest.
 * @param {string} start
 * @returns {(Draft & { name: string })[]}
 */
function draftsStarting(start) {
  const all = namesStarting(start).map((name) => ({ name, ...JSON.parse(recall(name) ?? "{}") }));
  return all.sort((one, other) => one.time - other.time);
}

/**
 * Sends what any tab has kept for this student.
 * @param {Api} api
 * @param {string} student
 */
export async function sendDrafts(api, student) {
  for (const draft of draftsStarting(`draft/${student}/`)) {
    const send = () => sendDraft(api, `crates/${encodeURIComponent(draft.name.split("/")[2])}`, draft);
    // Its own tab may be sending it too.
    await send().catch((error) => (statusOf(error) === CONFLICT ? send() : Promise.reject(error)));
    forget(draft.name);
  }
}

/**
 * If the crate was changed elsewhere since, the draft goes among its earlier versions.
 * @param {Api} api
 * @param {string} path
 * @param {Draft} draft
 */
async function sendDraft(api, path, { files, ancestors }) {
  /** @type {Crate} */
  const theirs = await api.call("GET", path);
  const { version } = await api.call("PUT", path, { version: theirs.version, files: changes(theirs.files, files) });
  if (ancestors.includes(fingerprint(theirs.files))) return;
  await api.call("PUT", path, { version, files: changes(files, theirs.files) });
}

/** @param {string} student */
export function forgetDrafts(student) {
  namesStarting(`draft/${student}/`).forEach(forget);
}

/** Each tab has a draft of its own, so that two tabs never write over each other. */
export class Drafts {
  #token = recall(TOKEN);

  /**
   * @param {string} student
   * @param {string} crate
   */
  constructor(student, crate) {
    this.start = `draft/${student}/${crate}/`;
    this.name = this.start + crypto.getRandomValues(new Uint32Array(2)).join("-");
  }

  /**
   * Returns false if the browser refuses. After signing out, nothing more is left in it.
   * @param {Files} files
   * @param {number[]} ancestors
   */
  keep(files, ancestors) {
    return recall(TOKEN) !== this.#token || remember(this.name, JSON.stringify({ files, ancestors, time: Date.now() }));
  }

  clear() {
    forget(this.name);
  }

  /**
   * The newest draft that another page left. It becomes this tab's, and any older one waits.
   * @returns {Draft | undefined}
   */
  adopt() {
    const newest = draftsStarting(this.start).at(-1);
    if (newest && this.keep(newest.files, newest.ancestors)) forget(newest.name);
    return newest;
  }
}
