// The page on which a student joins, and afterwards finds their work.

import { Api, UNKNOWN_CALLER, statusOf, wordsOf } from "../shared/api.js";
import { fill, make, part } from "../shared/dom.js";
import { languageSwitch, tr } from "../shared/words.js";
import { joinForms } from "./forms.js";
import { home } from "./home.js";

async function view() {
  const api = Api.ofStudent();
  if (!api.token) return joinForms(show);
  try {
    return home(await api.call("GET", "me"), await api.call("GET", "exercises"));
  } catch (error) {
    if (statusOf(error) === UNKNOWN_CALLER) return joinForms(show);
    return [make("p", { className: "trouble" }, wordsOf(error))];
  }
}

async function show() {
  fill(part("view"), ...(await view()));
}

document.title = tr("How Games Move");
fill(part("bar"), make("h1", { className: "spacer" }, document.title), languageSwitch());
await show();
