// How an exercise stands, in words and in signs. Colour is never the only difference.

import { make } from "./dom.js";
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

/** @param {string} state */
export function badge(state) {
  const { sign, look, words } = describeState(state);
  return make("span", { className: `state ${look}`, translate: false }, `${sign} ${words}`);
}

/** @param {import("./types.js").Comment | null | undefined} comment The teacher's. */
export function describeComment(comment) {
  if (!comment) return undefined;
  const mark = String(comment.mark ?? "");
  const heading = mark ? tr("The teacher's mark: {mark}", { mark }) : tr("The teacher's comment");
  return make("p", { className: "feedback" }, make("strong", {}, heading), comment.text && `\n${comment.text}`);
}
