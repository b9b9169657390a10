// The reader's language. The Chinese is in the course's catalogue, under the English.

import { button } from "./dom.js";
import { address } from "./places.js";
import { recall, remember } from "./storage.js";

// A page of the book has a language of its own, and the classroom then follows it.
const wanted = document.documentElement.lang || recall("language") || navigator.language;

export const language = wanted.startsWith("zh") ? "zh" : "en";
remember("language", language);
document.documentElement.lang ||= language === "zh" ? "zh-Hans" : "en";

/** @type {Record<string, string>} */
const catalogue =
  language === "zh" ? await (await fetch(address("classroom/chinese.json"))).json() : {};

/**
 * As the macro of this name in Rust.
 * @param {string} english
 * @param {Record<string, string | number>} [values]
 */
export function tr(english, values = {}) {
  return (catalogue[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * A page of the book, in the reader's language.
 * @param {string} page
 */
export function bookPage(page) {
  return address(language === "zh" ? `zh/${page}` : page);
}

/** For a projector. */
export function typeSwitch() {
  const { classList } = document.documentElement;
  classList.toggle("projector", recall("large-type") === "true");
  return button(tr("Large type"), () => remember("large-type", String(classList.toggle("projector"))), "quiet");
}

export function languageSwitch() {
  const [other, label] = language === "zh" ? ["en", "English"] : ["zh", "中文"];
  const change = () => {
    remember("language", other);
    location.reload();
  };
  return Object.assign(button(label, change, "quiet"), { lang: other });
}
