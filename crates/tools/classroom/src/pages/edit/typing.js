// What the editor does to the text besides taking it: indenting, and making comments.

import { cleaned, codeOnly } from "./rust.js";

/** @typedef {{ text: string, start: number, end: number }} State A text, and what is selected in it. */

export const INDENT = "    ";

/** @type {(text: string, at: number) => number} */
export const lineStart = (text, at) => text.slice(0, at).lastIndexOf("\n") + 1;
/** @type {(text: string, at: number) => string} */
const indentAt = (text, at) => text.slice(lineStart(text, at), at).match(/^[ \t]*/)?.[0] ?? "";

/**
 * The cursor goes between `added` and `after`.
 * @param {State} state
 * @param {string} added
 * @returns {State}
 */
export function replaced({ text, start, end }, added, after = "") {
  const cursor = start + added.length;
  return { text: text.slice(0, start) + added + after + text.slice(end), start: cursor, end: cursor };
}

/**
 * Finishes an edit that the browser has made. A tablet's keyboard says too little before it does so.
 * @param {State} old
 * @param {State} now
 * @param {string} inputType
 */
export function afterInput(old, now, inputType) {
  const { text, end } = now;
  if (inputType === "deleteContentBackward" && old.start === old.end) return afterBackspace(old, now);
  if (!inputType.startsWith("insert")) return now;
  const start = inputType === "insertFromDrop" ? now.start : old.start;
  const [before, added] = [text.slice(0, start), text.slice(start, end)];
  if (added === "\n") return afterNewLine(now);
  if (/^[)\]}]$/.test(added)) return afterClosing(now);
  return [...added].length > 1 ? replaced({ text, start, end }, cleaned(before, added)) : now;
}

/** @param {State} state */
function afterNewLine({ text, start }) {
  const code = codeOnly(text);
  if (code[start - 2] === '"' && code[start] === '"') return { text, start, end: start };
  const [indent, opens] = [indentAt(text, start - 1), /[([{] *$/.test(code.slice(lineStart(text, start - 1), start - 1))];
  const [, spaces = "", closes] = text.slice(start).match(/^( *)([)\]}])?/) ?? [];
  // The line that is left keeps no spaces at its end.
  const range = { text, start: text.slice(0, start - 1).replace(/(?<! ) +$/, "").length, end: start + spaces.length };
  if (opens) return replaced(range, `\n${indent}${INDENT}`, closes ? `\n${indent}` : "");
  const isAtLineStart = text.slice(lineStart(text, start - 1), start - 1).trim() === "";
  return replaced(range, `\n${indent}${isAtLineStart ? spaces : ""}`);
}

/**
 * A bracket that starts a line goes under the line that opened it.
 * @param {State} state
 */
function afterClosing(state) {
  const { text, end } = state;
  const [code, start] = [codeOnly(text), lineStart(text, end)];
  if (text.slice(start, end - 1).trim() || code[end - 1] !== text[end - 1]) return state;
  let [at, depth] = [end - 1, 1];
  while (depth > 0 && at-- > 0) depth += Number(")]}".includes(code[at])) - Number("([{".includes(code[at]));
  return depth > 0 ? state : replaced({ text, start, end }, indentAt(text, at) + text[end - 1]);
}

/**
 * @param {State} old
 * @param {State} now
 */
function afterBackspace(old, now) {
  const before = old.text.slice(lineStart(old.text, old.start), old.start);
  return /^ +$/.test(before) ? replaced({ ...now, start: now.start - ((before.length - 1) % INDENT.length) }, "") : now;
}

/**
 * @param {State} state
 * @param {(lines: string) => string} change Of all the lines that the selection touches.
 * @returns {State}
 */
function withLines({ text, start, end }, change) {
  const [from, to] = [lineStart(text, start), `${text}\n`.indexOf("\n", Math.max(start, end - 1))];
  const changed = replaced({ text, start: from, end: to }, change(text.slice(from, to)));
  const cursor = Math.max(from, start + changed.end - to);
  return start === end ? { ...changed, start: cursor, end: cursor } : { ...changed, start: from };
}

/** @param {State} state */
export function indented(state) {
  const { text, start, end } = state;
  if (start < end) return withLines(state, (lines) => lines.replace(/^(?=.)/gm, INDENT));
  return replaced(state, INDENT.slice((start - lineStart(text, start)) % INDENT.length));
}

/** @param {State} state */
export const outdented = (state) => withLines(state, (lines) => lines.replace(/^(?: {1,4}|\t)/gm, ""));

/** @param {State} state */
export const withCommentsSwitched = (state) =>
  withLines(state, (lines) => (/^ *(?!\/\/)\S/m.test(lines) ? lines.replace(/^ *(?=\S)/gm, "$&// ") : lines.replace(/^( *)\/\/ ?/gm, "$1")));
