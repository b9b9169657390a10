// Finds the sections that have all the words typed, and shows those words in the page that is
// chosen. search.rs writes the sections, and matching.js makes the patterns.

"use strict";
{
  const MOST_RESULTS = 30;
  /** How many letters are quoted before the word that was found, and in all. */
  const [QUOTED_BEFORE, QUOTED] = [40, 160];
  /** What a word in a heading is worth. In the text it is worth 1, up to this many times. */
  const [IN_HEADING, MOST_IN_TEXT] = [10, 5];
  /** A page scrolls on to a word that is more than this share of the way down the window. */
  const LOWEST_MARK = 0.8;
  const HEADINGS = "h1, h2, h3, h4, h5, h6";
  /** The `keyCode` of a key that an input method has taken. Safari gives no other sign. */
  const COMPOSING = 229;

  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("search-box"));
  const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const results = /** @type {HTMLElement} */ (dialog.querySelector("ol"));
  const nothing = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
  const index = document.createElement("script");

  /** @type {(text: string, pattern: RegExp) => number} */
  const count = (text, pattern) => text.match(pattern)?.length ?? 0;

  /** @type {(terms: Term[]) => RegExp} */
  const anyOf = (terms) => new RegExp(`(?:${terms.flat().map((it) => it.source).join("|")})+`, "giu");

  /**
   * It is 0 unless the section has every term, or at least half of a term that has parts.
   * @type {(section: Section, terms: Term[]) => number}
   */
  const scoreOf = ([, , heading, text, hidden], terms) => {
    const scoreOfPart = (/** @type {RegExp} */ part) =>
      Math.min(count(`${text} ${hidden}`, part), MOST_IN_TEXT) + IN_HEADING * count(heading, part);
    const scores = terms.map((parts) => {
      const found = parts.map(scoreOfPart).filter(Boolean);
      return 2 * found.length >= parts.length ? sum(found) * (found.length / parts.length) : 0;
    });
    return scores.includes(0) ? 0 : sum(scores);
  };

  /** @param {number[]} numbers */
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  /** @type {(tag: string, ...children: (string | Node)[]) => HTMLElement} */
  const make = (tag, ...children) => {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
  };

  /**
   * The text, with each match in a <mark>.
   * @type {(text: string, pattern: RegExp) => (string | Node)[]}
   */
  const marked = (text, pattern) => {
    const pieces = text.split(new RegExp(`(${pattern.source})`, pattern.flags));
    return pieces.map((piece, index) => (index % 2 ? make("mark", piece) : piece));
  };

  /** @type {(section: Section, pattern: RegExp) => HTMLElement} */
  const quotation = ([, , heading, text], pattern) => {
    const start = text.search(pattern);
    if (start < 0 && !count(heading, pattern)) return make("p", make("em", dialog.dataset.hidden ?? ""));
    const from = Math.max(start - QUOTED_BEFORE, 0);
    const [before, after] = [from > 0, from + QUOTED < text.length].map((isCut) => (isCut ? "…" : ""));
    return make("p", before, ...marked(text.slice(from, from + QUOTED), pattern), after);
  };

  /** @type {(section: Section, pattern: RegExp) => HTMLElement} */
  const resultOf = (section, pattern) => {
    const [address, page, heading] = section;
    const link = make("a", heading === page ? "" : `${page} › `, ...marked(heading, pattern));
    const words = new URLSearchParams({ find: input.value });
    link.setAttribute("href", `${dialog.dataset.top}${address}&${words}`);
    return make("li", link, quotation(section, pattern));
  };

  const search = () => {
    if (!window.sections) return;
    const terms = window.searchTerms(input.value);
    const found = window.sections
      .map((section) => ({ section, score: scoreOf(section, terms) }))
      .filter(({ score }) => score > 0)
      .sort((one, other) => other.score - one.score)
      .slice(0, MOST_RESULTS);
    results.replaceChildren(...found.map(({ section }) => resultOf(section, anyOf(terms))));
    nothing.hidden = found.length > 0 || input.value.trim() === "";
  };

  /**
   * Marks the matches from a heading as far as the next.
   * @type {(heading: Element, pattern: RegExp) => void}
   */
  const markSection = (heading, pattern) => {
    const walker = document.createTreeWalker(heading.closest("main") ?? heading, NodeFilter.SHOW_TEXT);
    walker.currentNode = heading;
    const texts = [];
    while (walker.nextNode() instanceof Text) {
      const text = /** @type {Text} */ (walker.currentNode);
      if ((text.parentElement?.closest(HEADINGS) ?? heading) !== heading) break;
      if (!text.parentElement?.closest(".bar")) texts.push(text);
    }
    for (const text of texts) text.replaceWith(...marked(text.data, pattern));
  };

  /** An answer that has the word stays closed, and its label is shown instead. */
  const showFirstMark = () => {
    const marks = [...document.querySelectorAll("main mark")];
    const inSight = marks.find((mark) => !mark.closest("details:not([open])"));
    const shown = inSight ?? marks[0]?.closest("details");
    if (shown && shown.getBoundingClientRect().bottom > innerHeight * LOWEST_MARK) {
      shown.scrollIntoView({ block: "center" });
    }
  };

  /** A result's link ends `?section=N&find=WORDS`, for the Nth heading from 0. */
  const showResult = () => {
    const asked = new URLSearchParams(location.search);
    if (!asked.has("section")) return;
    history.replaceState(null, "", location.pathname);
    const number = Number(asked.get("section"));
    const heading = document.querySelectorAll(`main :is(${HEADINGS})`)[number];
    const terms = window.searchTerms(asked.get("find") ?? "");
    if (heading && terms.length > 0) markSection(heading, anyOf(terms));
    // The pictures above it have no height until they are loaded.
    addEventListener("load", () => {
      if (heading && number > 0) location.replace(`#${heading.id}`);
      requestAnimationFrame(showFirstMark);
    });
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
    const isTyping = event.target instanceof Element && event.target.matches("[type=text], textarea");
    if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping) return;
    event.preventDefault();
    open();
  });
  dialog.addEventListener("keydown", (event) => {
    // mdBook's keys must not work behind the dialog.
    event.stopPropagation();
    const isComposing = event.isComposing || event.keyCode === COMPOSING;
    if (isComposing && event.key === "Enter") event.preventDefault();
  });
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    results.querySelector("a")?.click();
  });
  dialog.querySelector("button")?.addEventListener("click", () => dialog.close());
  // It would still be open after Back.
  results.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
    if (target instanceof Element && target.closest("a") && !ctrlKey && !metaKey) dialog.close();
  });
  showResult();
}
