// How an exercise stands, in words and in signs. Colour is never the only difference.

import { tr } from "./words.js";

/** @param {string} state A result, as in marks.csv, or `started`. */
export function describeState(state) {
  switch (state) {
    case "pass":
      return { sign: "✓", look: "passed", words: tr("Passed") };
    case "started":
      return { sign: "…", look: "started", words: tr("Started") };
    case "fail":
      return { sign: "✗", look: "failing", words: tr("Failing") };
    case "panics":
      return { sign: "✗", look: "failing", words: tr("Panics") };
    case "hangs":
      return { sign: "✗", look: "failing", words: tr("Hangs") };
    case "not run":
      return { sign: "!", look: "broken", words: tr("Refused by the sandbox") };
    default:
      return { sign: "!", look: "broken", words: tr("Does not compile") };
  }
}
