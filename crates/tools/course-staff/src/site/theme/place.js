// Keeps the reader's place from one page to another, as `?section=N`: the Nth heading, from 0.
// A page and its translation have the same headings in the same order, and different anchors.

"use strict";
{
  /** The reader is in the last section that starts above this share of the window. */
  const READING_LINE = 1 / 3;

  const headings = [...document.querySelectorAll("main :is(h1, h2, h3, h4, h5, h6)")];

  const currentSection = () => {
    const tops = headings.map((heading) => heading.getBoundingClientRect().top);
    // The last headings cannot reach the top, so one that was jumped to counts while it is seen.
    const target = headings.findIndex((heading) => heading.matches(":target"));
    if (tops[target] >= 0 && tops[target] < innerHeight && scrollY > 0) return target;
    const passed = tops.filter((top) => top < innerHeight * READING_LINE).length;
    return scrollY > 0 ? Math.max(passed - 1, 0) : 0;
  };

  const languageSwitch = document.getElementById("other-language");
  if (languageSwitch) document.querySelector(".right-buttons")?.append(languageSwitch);

  const twin = document.querySelector("#other-language.twin a");
  if (twin instanceof HTMLAnchorElement) {
    // A link may also be opened from its menu, or with the middle button.
    for (const type of ["pointerdown", "click"]) {
      twin.addEventListener(type, () => (twin.search = `section=${currentSection()}`));
    }
  }

  const section = new URLSearchParams(location.search).get("section");
  if (section !== null) {
    history.replaceState(null, "", location.pathname);
    const heading = headings[Number(section)];
    // The pictures above it have no height until they are loaded.
    if (heading && heading !== headings[0]) {
      addEventListener("load", () => location.replace(`#${heading.id}`));
    }
  }
}
