// The two ways in: with a new name, or with a personal code.

import { Api } from "../shared/api.js";
import { TOKEN } from "../shared/class.js";
import { form, labelled, textInput } from "../shared/dialogs.js";
import { make } from "../shared/dom.js";
import { lastPart } from "../shared/places.js";
import { remember } from "../shared/storage.js";
import { confirmVisit } from "../shared/visit.js";
import { tr } from "../shared/words.js";

/** @param {(personalCode?: string) => Promise<void>} whenIn Only one who has just joined is given the code. */
export function joinForms(whenIn) {
  /**
   * @param {string} route
   * @param {object} body
   */
  async function enter(route, body) {
    // This comes first, or a name would be taken by a student who cannot use it.
    if (!remember(TOKEN, "")) {
      throw new Error(tr("This browser does not let the page keep anything. Allow site data, or use another browser."));
    }
    const { token, personal_code } = await new Api(null).call("POST", route, body);
    remember(TOKEN, token);
    confirmVisit();
    await whenIn(personal_code);
  }

  const code = textInput({ value: lastPart, autocapitalize: "characters" });
  const name = textInput({ autofocus: true });
  const personal = textInput({ autocapitalize: "characters" });
  const join = form(
    tr("Join"),
    () => enter("join", { code: code.value, name: name.value }),
    labelled(tr("Your name"), name),
    labelled(tr("Class code"), code),
  );
  const resume = form(
    tr("Continue"),
    () => enter("resume", { personal_code: personal.value }),
    labelled(tr("Your personal code"), personal),
  );
  return [
    make("section", {}, make("h2", {}, tr("Join the class")), join),
    make("section", {}, make("h2", {}, tr("Have you joined before?")), resume),
  ];
}
