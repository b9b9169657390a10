// What the server adds to each page of the book: "Edit here", votes, and the way to one's work.

import { Api } from "../shared/api.js";
import { nameOfClass } from "../shared/class.js";
import { make } from "../shared/dom.js";
import { address, joinAndReturn } from "../shared/places.js";
import { whoseWork } from "../shared/sign_out.js";
import { confirmVisit, isConfirmed } from "../shared/visit.js";
import { tr } from "../shared/words.js";
import { addVotes } from "./votes.js";

/** @import { Me } from "../shared/types.js" */

/** @param {HTMLElement} mark */
function addEditLink(mark) {
  const { exercise, program = "" } = mark.dataset;
  const href = exercise ? address(`edit/my_${exercise}`) : address(`edit/my_${program}`, { from: program });
  mark.append(make("a", { href, className: "classroom-button" }, tr("Edit here")));
}

document.head.append(make("link", { rel: "stylesheet", href: address("classroom/site/style.css") }));
for (const mark of document.querySelectorAll(".edit-here")) {
  if (mark instanceof HTMLElement) addEditLink(mark);
}

const api = Api.ofStudent();
/** @type {Me | undefined} */
const me = api.token ? await api.call("GET", "me").catch(() => undefined) : undefined;
const corner = document.querySelector(".right-buttons");
if (!me) {
  corner?.prepend(nameOfClass(), make("a", { href: joinAndReturn(), id: "my-work" }, tr("Join")));
} else if (isConfirmed()) {
  confirmVisit();
  corner?.prepend(nameOfClass(), whoseWork(me));
  addVotes(api, me);
} else {
  location.replace(joinAndReturn());
}
