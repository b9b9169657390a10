// Puts our search into mdBook's menu, and the edition's words on mdBook's buttons.

"use strict";
{
  /** @type {Map<string | null, string>} */
  const labels = new Map(JSON.parse(document.getElementById("labels")?.dataset.labels ?? "[]"));

  /** @param {Element} element */
  const translateText = (element) => {
    const words = labels.get(element.innerHTML);
    if (words && words !== element.innerHTML) element.innerHTML = words;
  };

  document.querySelectorAll("#mdbook-help-popup :is(h2, p), .theme").forEach(translateText);
  for (const attribute of ["title", "aria-label"]) {
    for (const element of document.querySelectorAll(`[${attribute}]`)) {
      const words = labels.get(element.getAttribute(attribute));
      if (words) element.setAttribute(attribute, words);
    }
  }
  for (const tip of document.querySelectorAll(".tooltiptext")) {
    new MutationObserver(() => translateText(tip)).observe(tip, { childList: true });
  }

  document.querySelector(".left-buttons")?.after(document.getElementById("open-search") ?? "");
  // With mdBook's handler the browser would not cache a page, and Back would start every player again.
  window.onunload = null;
}

// A browser that translates the page must leave code as it is.
for (const code of document.querySelectorAll("pre, code")) code.setAttribute("translate", "no");
