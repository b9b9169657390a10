// Keeps the reader's place, open answers and players through a reload, Back, the language switch
// and a turn of the phone.

"use strict";
{
  /** The reader's place is this share of the way down the window. */
  const READING_LINE = 1 / 2;
  /** A page and its translation have the same of these, in the same order. */
  const LANDMARKS = "pre, details, table, .run";
  const STORAGE_KEY = `place ${location.pathname}`;
  const FROM_TRANSLATION = "#place=";

  /** @typedef {[section: number, edge: number, share: number]} Position */
  /** @typedef {{position?: Position, answers: number[], players: SavedPlayer[]}} Place */

  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const headings = [...main.querySelectorAll("h1, h2, h3, h4, h5, h6")];
  const answers = [...main.querySelectorAll("details")];
  const topOf = (/** @type {Element} */ element) => element.getBoundingClientRect().top;
  const readingLine = () => innerHeight * READING_LINE;

  /**
   * The heights at which a section, and each landmark in it, starts and ends.
   * @param {number} section
   */
  const edgesOf = (section) => {
    const [start, next] = [topOf(headings[section]), headings[section + 1]];
    const end = next ? topOf(next) : main.getBoundingClientRect().bottom;
    const shown = [...main.querySelectorAll(LANDMARKS)].filter(
      (landmark) => !landmark.parentElement?.closest("details:not([open])"),
    );
    const boxes = shown.map((landmark) => landmark.getBoundingClientRect());
    const edges = boxes.flatMap(({ top, bottom }) => [top, bottom]);
    return [start, ...edges.filter((edge) => edge > start && edge < end), end].sort((a, b) => a - b);
  };

  /** @returns {Position | undefined} */
  const position = () => {
    const line = readingLine();
    const section = headings.findLastIndex((heading) => topOf(heading) <= line);
    if (scrollY <= 0 || section < 0) return undefined;
    const edges = edgesOf(section);
    const edge = Math.min(edges.findLastIndex((it) => it <= line), edges.length - 2);
    return [section, edge, (line - edges[edge]) / (edges[edge + 1] - edges[edge] || 1)];
  };

  /** @param {Position} [target] */
  const scrollToPosition = (target) => {
    if (!target || !headings[target[0]]) return;
    const [section, wanted, share] = target;
    const edges = edgesOf(section);
    const edge = Math.min(wanted, edges.length - 2);
    scrollBy(0, edges[edge] + share * (edges[edge + 1] - edges[edge]) - readingLine());
  };

  /**
   * Pictures and fonts arrive late, and move the text. This holds it until the reader acts.
   * @param {Position} [target]
   */
  const holdAt = (target) => {
    const hold = () => scrollToPosition(target);
    const resizes = new ResizeObserver(hold);
    resizes.observe(main);
    const letGo = () => {
      resizes.disconnect();
      removeEventListener("scroll", hold);
    };
    // The browser's own idea of the place is from before the answers were opened.
    addEventListener("scroll", hold);
    addEventListener("load", () => document.fonts.ready.then(() => requestAnimationFrame(() => {
      hold();
      letGo();
    })));
    for (const kind of ["wheel", "pointerdown", "keydown"]) addEventListener(kind, letGo);
  };

  const save = () => {
    const open = answers.flatMap((answer, index) => (answer.open ? [index] : []));
    return JSON.stringify({ position: position(), answers: open, players: window.players.save() });
  };

  /** @param {string} text */
  const restore = (text) => {
    const place = /** @type {Place} */ (JSON.parse(text));
    answers.forEach((answer, index) => (answer.open = place.answers.includes(index)));
    window.players.restore(place.players);
    if (place.position) holdAt(place.position);
  };

  const savedPlace = () => {
    const { hash } = location;
    if (hash.startsWith(FROM_TRANSLATION)) {
      history.replaceState(null, "", location.pathname);
      return decodeURIComponent(hash.slice(FROM_TRANSLATION.length));
    }
    const [arrival] = performance.getEntriesByType("navigation");
    const isReturn = arrival instanceof PerformanceNavigationTiming && arrival.type !== "navigate";
    return isReturn ? sessionStorage.getItem(STORAGE_KEY) : null;
  };

  // A browser may refuse all storage, and a link may have been cut short. The page then opens anew.
  /** @param {() => unknown} work */
  const attempt = (work) => {
    try {
      work();
    } catch (error) {
      console.warn(error);
    }
  };
  attempt(() => {
    const text = savedPlace();
    if (text) restore(text);
  });
  const store = () => attempt(() => sessionStorage.setItem(STORAGE_KEY, save()));
  addEventListener("pagehide", store);
  // A phone may throw a hidden page away without another word.
  document.addEventListener("visibilitychange", () => document.hidden && store());
  // A page that comes back from the browser's cache has missed any change of theme.
  const followTheme = () => {
    const theme = localStorage.getItem("mdbook-theme");
    if (theme && !document.documentElement.classList.contains(theme)) location.reload();
  };
  addEventListener("pageshow", ({ persisted }) => persisted && attempt(followTheme));

  const languageSwitch = document.getElementById("other-language");
  if (languageSwitch) document.querySelector(".right-buttons")?.append(languageSwitch);
  const translation = document.querySelector("#other-language.translation a");
  if (translation instanceof HTMLAnchorElement) {
    const aim = () => (translation.hash = FROM_TRANSLATION + encodeURIComponent(save()));
    // A link may also be opened from its menu, or with the middle button.
    for (const kind of ["pointerdown", "click"]) translation.addEventListener(kind, aim);
  }

  // By the time that the window has a new width, the text has moved. So note the place beforehand.
  const windowWidth = () => document.documentElement.clientWidth;
  let last = { width: windowWidth(), position: position() };
  const note = () => {
    if (windowWidth() === last.width) last.position = position();
  };
  addEventListener("scroll", note);
  addEventListener("click", () => setTimeout(note));
  addEventListener("resize", () => {
    if (windowWidth() !== last.width) scrollToPosition(last.position);
    last = { ...last, width: windowWidth() };
  });
}
