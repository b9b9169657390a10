// Always says whether the work is saved.

import { reporting } from "../shared/dialogs.js";
import { button, fill, make, part, withCode } from "../shared/dom.js";
import { tr } from "../shared/words.js";

/** @import { Saver } from "./saver.js" */

/**
 * Returns the element for the top bar.
 * @param {Saver} saver
 */
export function saveStatus(saver) {
  const status = make("span", { id: "save-status", role: "status" });
  saver.onState = () => {
    const { kind } = saver.state;
    const words = { saved: tr("Saved"), saving: tr("Saving…"), failed: tr("Not saved"), conflict: tr("Not saved") };
    Object.assign(status, { className: kind, textContent: words[kind] });
    fill(part("notice"), ...notice(saver));
  };
  saver.onState();

  addEventListener("beforeunload", (event) => saver.isAtRisk() && event.preventDefault());
  // A lid is being closed. The status shows any failure.
  document.addEventListener("visibilitychange", () => document.hidden && saver.flush().catch(() => {}));
  return status;
}

/** @param {Saver} saver */
function notice(saver) {
  const { state } = saver;
  if (state.kind === "failed") {
    const advice = state.isInBrowser
      ? tr("Your text is kept in this browser until it can be saved.")
      : tr("Do not close this page: it has the only copy of your text.");
    return [make("span", {}, ...withCode(state.cause), " ", advice)];
  }
  if (state.kind !== "conflict") return [];
  return [
    tr("This crate was also changed in another tab, or on another device. Both versions will be kept."),
    button(tr("Continue with this one"), reporting(() => saver.settle("mine"))),
    button(tr("Continue with the other"), reporting(() => saver.settle("theirs"))),
  ];
}
