// Builds elements. Whatever is given as a string stays text, so no page ever parses a student's words.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  // A browser that translates the page must leave code as it is.
  if (tag === "code" || tag === "pre") made.translate = false;
  Object.assign(made, properties);
  if (children.length > 0) fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export function button(label, onclick, className = "") {
  return make("button", { type: "button", onclick, className }, label);
}

/** @param {string} id */
export function part(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * A sentence of the course's, in which backquotes mark code.
 * @param {string} text
 */
export function withCode(text) {
  return text.split("`").map((piece, n) => (n % 2 === 1 ? make("code", {}, piece) : piece));
}

/** @param {string} code A personal one. */
export const secret = (code) => make("p", { className: "secret", translate: false }, code.replace(/..../, "$&-"));
