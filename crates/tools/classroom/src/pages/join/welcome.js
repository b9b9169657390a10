// The greeting for a student who has joined, and just after joining, their personal code.

import { reporting } from "../shared/dialogs.js";
import { button, make, secret } from "../shared/dom.js";
import { address } from "../shared/places.js";
import { offerToSignOut, signOut } from "../shared/sign_out.js";
import { confirmVisit } from "../shared/visit.js";
import { bookPage, tr } from "../shared/words.js";

/** @import { Me } from "../shared/types.js" */

/** The page from which the student was sent here. */
const next = new URLSearchParams(location.search).get("next");

/**
 * For a new visit to a device on which somebody is signed in.
 * @param {Me} me
 * @param {() => Promise<void>} showHome
 */
export function askWho(me, showHome) {
  const { name } = me;
  const goOn = () => {
    confirmVisit();
    return next ? location.replace(address(next)) : showHome();
  };
  const yes = button(tr("Continue as {name}", { name }), goOn, "primary");
  const answers = make("div", { className: "row" }, yes, button(tr("Not you?"), reporting(() => signOut(me))));
  const words = tr("This device is signed in as {name}.", { name });
  return [make("section", {}, make("h2", {}, tr("Is it you?")), make("p", {}, words), answers)];
}

/** @param {string} personalCode */
function codeToWriteDown(personalCode) {
  const advice = tr("This is your personal code. Write it down now: it opens your work on any device, and is shown only once.");
  const box = make("div", {}, make("p", {}, advice), secret(personalCode));
  // Otherwise Back would show it again.
  addEventListener("pagehide", () => box.remove());
  return box;
}

/**
 * @param {Me} me
 * @param {string} [personalCode]
 */
export function welcome(me, personalCode) {
  const href = next ? address(next) : bookPage("index.html");
  const onward = make("a", { className: "button primary", href }, next ? tr("Continue") : tr("Open the course"));
  const leave = () => offerToSignOut(me);
  return make(
    "section",
    {},
    make("div", { className: "row" }, make("h2", {}, tr("Hello, {name}", { name: me.name })), button(tr("Not you?"), leave, "quiet")),
    personalCode && codeToWriteDown(personalCode),
    make("p", { className: "row" }, onward, button(tr("Sign out"), leave)),
  );
}
