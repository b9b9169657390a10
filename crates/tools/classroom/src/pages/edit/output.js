// What is under the game: the compiler's messages, the verdict, and what the program prints.

import { button, fill, make, part, withCode } from "../shared/dom.js";
import { address } from "../shared/places.js";
import { describeState } from "../shared/states.js";
import { tr } from "../shared/words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Message, Verdict } from "../shared/types.js" */

/** In letters. A game may print on every frame. */
const MOST_PRINTED = 20_000;

/** @param {Child[]} contents */
export function showResult(...contents) {
  fill(part("result"), ...contents);
  part("result").scrollTop = 0;
}

/**
 * @param {string} look
 * @param {string} words
 */
export function headline(look, words) {
  return make("h2", { className: look, translate: false }, ...withCode(words));
}

/** The verdict goes. What it said of a fault stays, to be read while that is mended. */
export function markAsOld() {
  const [result, words] = [part("result"), tr("The code has changed since the last Run or Check.")];
  if (result.querySelector(".old")) return;
  if (!result.querySelector("h2:not(.passed)")) result.replaceChildren();
  result.querySelector("h2")?.remove();
  result.prepend(headline("old started", words));
}

/** @param {string} text */
export function addPrinted(text) {
  const printed = part("printed");
  const isAtTheEnd = printed.scrollTop + printed.clientHeight >= printed.scrollHeight - 1;
  printed.textContent = (printed.textContent + text).slice(-MOST_PRINTED);
  if (isAtTheEnd) printed.scrollTop = printed.scrollHeight;
}

export function clearPrinted() {
  part("printed").replaceChildren();
}

/**
 * The first error is shown alone, since it often causes the others.
 * @param {Message[]} messages
 * @param {(message: Message) => void} goTo
 */
export function describeMessages(messages, goTo) {
  const all = messages.map((message) => describeMessage(message, goTo));
  /** @type {(label: string, parts: HTMLElement[]) => Child} */
  const folded = (label, parts) => parts.length > 0 && make("details", {}, make("summary", {}, label), ...parts);
  if (messages[0]?.level !== "error") {
    // The course has advice only for a warning that is surely a mistake.
    const [mistakes, others] = [all.filter((_, n) => messages[n].advice), all.filter((_, n) => !messages[n].advice)];
    return [...mistakes, folded(tr("Warnings: {count}", { count: others.length }), others)];
  }
  const [first, ...others] = all;
  const more = tr("More errors: {count}. Fix the first, and they may go with it.", { count: others.length });
  return [first, folded(more, others)];
}

/**
 * @param {Message} message
 * @param {(message: Message) => void} goTo
 */
function describeMessage(message, goTo) {
  const { file, line, text, advice, lesson } = message;
  const link = lesson && make("a", { href: address(lesson), target: "_blank" }, tr("Read about it"));
  return make(
    "div",
    { className: "message" },
    advice && make("p", { className: "advice" }, ...withCode(advice), " ", link),
    make("pre", {}, text),
    file && line !== null && button(tr("Go to line {line}", { line }), () => goTo(message), "quiet"),
  );
}

/** @param {Verdict} verdict */
export function describeVerdict({ result, why }) {
  const { sign, look, words } = describeState(result);
  const lines = why.split("\n").filter((line) => line.trim());
  return [headline(look, `${sign} ${words}`), ...lines.map((line) => make("p", { translate: false }, ...withCode(line)))];
}
