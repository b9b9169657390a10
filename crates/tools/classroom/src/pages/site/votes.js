// A box under each prediction, in which a student answers it.

import { form, textInput } from "../shared/dialogs.js";
import { make } from "../shared/dom.js";
import { ownPath } from "../shared/places.js";
import { tr } from "../shared/words.js";

/** As the server's limit. */
const LONGEST_ANSWER = 100;

/**
 * @param {import("../shared/api.js").Api} api
 * @param {import("../shared/types.js").Me} me
 */
export function addVotes(api, me) {
  const page = ownPath.replace(/^zh\//, "").replace(/\.html$/, "") || "index";
  document.querySelectorAll(".prediction").forEach((question, index) => {
    const prediction = `${page}/${index + 1}`;
    const value = me.answers[prediction]?.words ?? "";
    const label = tr("Your prediction, in a few words");
    const input = textInput({ value, placeholder: label, ariaLabel: label, maxLength: LONGEST_ANSWER });
    const thanks = tr("Sent. The class sees it without your name.");
    const status = make("span", { role: "status" }, value && thanks);
    input.oninput = () => status.replaceChildren();
    // The book turns its pages with the arrow keys.
    input.onkeydown = (event) => event.stopPropagation();
    const send = async () => {
      await api.call("PUT", `votes/${prediction}`, { words: input.value });
      status.replaceChildren(thanks);
    };
    const box = form(tr("Vote"), send, input);
    box.append(status);
    box.className = "classroom-vote";
    (question.closest("p") ?? question).after(box);
  });
}
