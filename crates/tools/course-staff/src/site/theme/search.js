// Finds the sections that have all the words typed, as parts of their text. That needs no spaces
// between words, so it serves Chinese too. search.rs writes the sections.

"use strict";
{
  const MOST_RESULTS = 30;
  /** How many letters are quoted before the word that was found, and in all. */
  const [QUOTED_BEFORE, QUOTED] = [40, 160];
  /** What a word in a heading is worth. In the text it is worth 1, up to this many times. */
  const [IN_HEADING, MOST_IN_TEXT] = [10, 5];

  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("search-box"));
  const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const results = /** @type {HTMLElement} */ (dialog.querySelector("ol"));
  const nothing = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
  const index = document.createElement("script");

  /** @type {(text: string, word: string) => number} */
  const count = (text, word) => text.toLowerCase().split(word).length - 1;

  /**
   * It is 0 unless the section has every word.
   * @type {(section: Section, words: string[]) => number}
   */
  const scoreOf = ([, , heading, text, hidden], words) => {
    const scores = words.map((word) => {
      const inText = Math.min(count(`${text} ${hidden}`, word), MOST_IN_TEXT);
      return inText + IN_HEADING * count(heading, word);
    });
    return scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score, 0);
  };

  /** @type {(tag: string, ...children: (string | Node)[]) => HTMLElement} */
  const make = (tag, ...children) => {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
  };

  /** @type {(section: Section, words: string[]) => HTMLElement} */
  const quotation = ([, , heading, text], words) => {
    const word = words.find((it) => count(text, it)) ?? "";
    const isInSight = word || words.some((it) => count(heading, it));
    if (!isInSight) return make("p", make("em", dialog.dataset.hidden ?? ""));
    const start = text.toLowerCase().indexOf(word);
    const from = Math.max(start - QUOTED_BEFORE, 0);
    const before = (from > 0 ? "…" : "") + text.slice(from, start);
    const after = text.slice(start + word.length, from + QUOTED);
    const found = make("mark", text.slice(start, start + word.length));
    return make("p", before, found, after, from + QUOTED < text.length ? "…" : "");
  };

  /** @type {(section: Section, words: string[]) => HTMLElement} */
  const resultOf = (section, words) => {
    const [address, page, heading] = section;
    const link = make("a", heading === page ? page : `${page} › ${heading}`);
    link.setAttribute("href", dialog.dataset.top + address);
    return make("li", link, quotation(section, words));
  };

  const search = () => {
    if (!window.sections) return;
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = window.sections
      .map((section) => ({ section, score: scoreOf(section, words) }))
      .filter(({ score }) => score > 0)
      .sort((one, other) => other.score - one.score)
      .slice(0, MOST_RESULTS);
    results.replaceChildren(...found.map(({ section }) => resultOf(section, words)));
    nothing.hidden = found.length > 0 || words.length === 0;
  };

  const open = () => {
    index.src = `${dialog.dataset.top}sections.js`;
    if (!index.isConnected) document.head.append(index);
    dialog.showModal();
    input.select();
  };

  index.addEventListener("load", search);
  input.addEventListener("input", search);
  document.getElementById("open-search")?.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open();
  });
  // mdBook's keys must not work behind the dialog.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    results.querySelector("a")?.click();
  });
  dialog.querySelector("button")?.addEventListener("click", () => dialog.close());
}
