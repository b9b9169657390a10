// Opens the crate that the page's address names, and makes it if the student does not have it yet.

import { Api, CONFLICT, NOT_FOUND, statusOf } from "../shared/api.js";
import { TEACHER_KEY } from "../shared/class.js";
import { Drafts } from "../shared/drafts.js";
import { lastPart } from "../shared/places.js";
import { recall } from "../shared/storage.js";
import { CodeEditor, withPlainLines } from "./editor.js";
import { Saver } from "./saver.js";

/** @import { Crate, Exercise, Me } from "../shared/types.js" */

/**
 * @typedef {object} Workspace
 * @property {Api} api
 * @property {string} name The crate's.
 * @property {string} path The crate's route.
 * @property {CodeEditor} editor
 * @property {Me} [me] The teacher has none.
 * @property {Saver} [saver] Whoever only reads has none.
 * @property {Exercise} [exercise]
 * @property {Exercise} [next] In today's work, or else in the course.
 * @property {Crate} crate As it was when the page opened.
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
  const exercise = exercises.find((it) => (asked ? it.name === asked : [it.crate, `passed.${it.name}`].includes(name)));

  /** @type {Me | undefined} */
  const me = watched ? undefined : await api.call("GET", "me");
  const crate = await readOrCreate(api, path, watched ? null : (exercise?.program ?? query.get("from")));
  for (const [file, text] of Object.entries(crate.files)) crate.files[file] = withPlainLines(text);
  const editor = new CodeEditor(!me || crate.is_pass);
  editor.load(crate.files);
  if (!me || crate.is_pass) return { api, name, path, crate, editor, me, exercise };

  const saver = new Saver(api, path, crate, editor, new Drafts(me.id, name));
  saver.recover();
  const today = me.today.flatMap((name) => exercises.find((it) => it.name === name) ?? []);
  const after = (/** @type {Exercise[]} */ all) => (exercise && all.includes(exercise) ? all[all.indexOf(exercise) + 1] : undefined);
  return { api, name, path, crate, editor, me, saver, exercise, next: after(today) ?? after(exercises) };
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
