// Says whose work a page shows, and lets that student leave nothing behind.

import { Api, wordsOf } from "./api.js";
import { TOKEN } from "./class.js";
import { askTo } from "./dialogs.js";
import { button, make, withCode } from "./dom.js";
import { forgetDrafts, sendDrafts } from "./drafts.js";
import { address } from "./places.js";
import { forget } from "./storage.js";
import { clearIfSignedOut, endVisit } from "./visit.js";
import { tr } from "./words.js";

/** @import { Me } from "./types.js" */
/** @typedef {() => Promise<void>} Save Saves this page's text, if the browser has refused to keep it. */

/**
 * For the top of a page.
 * @param {Me} me
 * @param {Save} [save]
 */
export function whoseWork(me, save) {
  const own = make("a", { href: address("join/"), id: "my-work", translate: false }, `${me.name} · ${tr("My work")}`);
  return make("span", { id: "whose-work" }, own, button(tr("Not you?"), () => offerToSignOut(me, save), "quiet"));
}

/**
 * @param {Me} me
 * @param {Save} [save]
 */
export function offerToSignOut(me, save) {
  const words = tr("The work of {name} stays on the teacher's computer. It opens again with the personal code, which the teacher can look up.", { name: me.name });
  askTo(tr("Sign out"), tr("Sign out"), () => signOut(me, save), make("p", {}, words));
}

/**
 * @param {Me} me
 * @param {Save} [save]
 */
export async function signOut(me, save) {
  const api = Api.ofStudent();
  try {
    await save?.();
    await sendDrafts(api, me.id);
  } catch (error) {
    const warning = tr("Some of the text that {name} typed has not reached the teacher's computer. To keep it, close this box and try again.", { name: me.name });
    const parts = [warning, wordsOf(error)].map((words) => make("p", {}, ...withCode(words)));
    return askTo(tr("Not saved"), tr("Delete that text, and sign out"), () => leave(api, me), ...parts);
  }
  await leave(api, me);
}

/**
 * @param {Api} api
 * @param {Me} me
 */
async function leave(api, me) {
  // With no network the token cannot be ended, but this browser has the only copy of it.
  await api.call("POST", "sign-out").catch(() => {});
  forget(TOKEN);
  forgetDrafts(me.id);
  endVisit();
  clearIfSignedOut();
}
