// The page on which a student joins, and afterwards finds their work.

import { Api, UNKNOWN_CALLER, statusOf, wordsOf } from "../shared/api.js";
import { TOKEN, nameOfClass } from "../shared/class.js";
import { fill, make, part } from "../shared/dom.js";
import { address, lastPart } from "../shared/places.js";
import { recall } from "../shared/storage.js";
import { confirmVisit, endVisit, isConfirmed } from "../shared/visit.js";
import { languageSwitch, tr } from "../shared/words.js";
import { joinForms } from "./forms.js";
import { askWho, welcome } from "./welcome.js";
import { workOf } from "./work.js";

/** @param {string} [personalCode] */
async function view(personalCode) {
  const api = Api.ofStudent();
  if (!api.token) return joinForms(show);
  try {
    const me = await api.call("GET", "me");
    if (!isConfirmed()) return askWho(me, show);
    confirmVisit();
    return [welcome(me, personalCode), await workOf(api)];
  } catch (error) {
    if (statusOf(error) === UNKNOWN_CALLER) return joinForms(show);
    return [make("p", { className: "trouble" }, wordsOf(error))];
  }
}

/** @param {string} [personalCode] */
async function show(personalCode) {
  fill(part("view"), ...(await view(personalCode)));
}

// Whoever types the class's address, or scans it, may have been handed a tab that was left open.
if (recall(TOKEN) && (lastPart || !document.referrer.startsWith(address("")))) endVisit();
document.title = tr("How Games Move");
fill(part("bar"), make("h1", {}, document.title), nameOfClass(), make("span", { className: "spacer" }), languageSwitch());
await show();
