// Opens the crate that the page's address names, and makes it if the student does not have it yet.

import { Api, CONFLICT, NOT_FOUND, TEACHER_KEY, statusOf } from "../shared/api.js";
import { lastPart } from "../shared/places.js";
import { recall } from "../shared/storage.js";
import { Drafts } from "./drafts.js";
import { CodeEditor } from "./editor.js";
import { Saver } from "./saver.js";

/** @import { Crate, Exercise } from "../shared/types.js" */

/**
 * @typedef {object} Workspace
 * @property {Api} api
 * @property {string} name The crate's.
 * @property {string} path The crate's route.
 * @property {CodeEditor} editor
 * @property {Saver} [saver] The teacher, who only reads, has none.
 * @property {Exercise} [exercise]
 * @property {Exercise} [next]
 */

const query = new URLSearchParams(location.search);

/** The student at whose work the teacher is looking. */
export const watched = query.get("student");

/** @returns {Promise<Workspace>} */
export async function openWorkspace() {
  const api = watched ? new Api(recall(TEACHER_KEY), { student: watched }) : Api.ofStudent();
  const [name, path] = [lastPart, `crates/${encodeURIComponent(lastPart)}`];
  /** @type {Exercise[]} */
  const exercises = await api.call("GET", "exercises");
  const asked = query.get("exercise");
  const exercise = exercises.find((it) => (asked ? it.name === asked : it.crate === name));

  const drafts = watched ? undefined : new Drafts((await api.call("GET", "me")).id, name);
  const crate = await readOrCreate(api, path, watched ? null : (exercise?.program ?? query.get("from")));
  // A script may have sent CRLF, which the editor does not keep.
  for (const [file, text] of Object.entries(crate.files)) crate.files[file] = text.replace(/\r\n?/g, "\n");
  const editor = new CodeEditor(watched !== null);
  editor.load(crate.files);
  if (!drafts) return { api, name, path, editor, exercise };

  const saver = new Saver(api, path, crate, editor, drafts);
  saver.recover();
  const next = exercise && exercises[exercises.indexOf(exercise) + 1];
  return { api, name, path, editor, saver, exercise, next };
}

/**
 * @param {Api} api
 * @param {string} path
 * @param {string | null} from
 * @returns {Promise<Crate>}
 */
async function readOrCreate(api, path, from) {
  try {
    return await api.call("GET", path);
  } catch (error) {
    if (statusOf(error) !== NOT_FOUND || !from) throw error;
  }
  return api.call("POST", "crates", { name: lastPart, from }).catch((error) => {
    // Another tab has just made it.
    if (statusOf(error) === CONFLICT) return api.call("GET", path);
    throw error;
  });
}
