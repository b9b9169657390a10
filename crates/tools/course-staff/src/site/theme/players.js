// Opens players in the page. Until then a run costs only its bar, which players.rs writes.

"use strict";
{
  /** A player that nobody has to ask for loads when it is this near to the window. */
  const NEAR = "200px";
  /** The top of the window, where the menu bar is. */
  const UNDER_MENU = "0px 0px -88% 0px";
  /** The text after a player that is closed starts at least this share of the way down the window. */
  const PLACE_AFTER_CLOSING = 0.4;
  const GAME_KEYS = [" ", "ArrowUp", "ArrowDown"];
  const PAGE_TURNING_KEYS = ["ArrowLeft", "ArrowRight"];

  /**
   * What each player last said follows the # of a link to what it shows.
   * @type {WeakMap<Element, string>}
   */
  const moments = new WeakMap();
  /**
   * The link that a run was made with: its Full size, or a link of the text.
   * @type {WeakMap<Element, {address: string, id: string}>}
   */
  const origins = new WeakMap();
  /**
   * The run that gets the keyboard once it has loaded.
   * @type {Element | undefined}
   */
  let awaited;
  /** Whether the reader's last click was a key's. */
  let isByKeyboard = false;
  addEventListener("click", ({ detail }) => (isByKeyboard = detail === 0), { capture: true });

  const links = /** @type {HTMLAnchorElement[]} */ ([
    ...document.querySelectorAll('main a[href*="play/"][href*="lang="]'),
  ]);
  /** A link has the same id in the page's translation. */
  const ids = links.map(({ href }) => href.replace(/.*\/play\/|&?lang=\w+/g, "")).map(
    (run, index, runs) => `${runs.slice(0, index).filter((other) => other === run).length} ${run}`,
  );
  const openRuns = () => [...document.querySelectorAll(".run.open")];

  /** @type {(run: Element) => HTMLAnchorElement} */
  const fullSizeLink = (run) => /** @type {HTMLAnchorElement} */ (run.querySelector(".full-size"));

  /** @type {(run: Element, moment: string) => void} */
  const setMoment = (run, moment) => {
    moments.set(run, moment);
    const link = Object.assign(fullSizeLink(run), { href: origins.get(run)?.address });
    if (!moment) return;
    // The moment may be from the other edition. Of two fields, the later counts.
    const language = new URLSearchParams(link.hash.slice(1)).get("lang");
    link.hash = `${moment}&lang=${language}`;
  };

  /** @type {(run: Element) => boolean} */
  const isInSight = (run) => {
    const { top, bottom } = run.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };

  /** @type {(run: Element) => void} */
  const load = (run) => {
    nearness.unobserve(run);
    const frame = document.createElement("iframe");
    frame.src = fullSizeLink(run).href;
    frame.title = run.querySelector("img")?.alt ?? run.querySelector(".about")?.textContent ?? "";
    frame.allow = "fullscreen *; clipboard-write *; autoplay *; keyboard-map *";
    run.classList.add("open");
    run.querySelector(".stage")?.append(frame);
  };

  /** A projector needs every pixel. */
  const hideSidebar = () => {
    const toggle = document.getElementById("mdbook-sidebar-toggle-anchor");
    if (toggle instanceof HTMLInputElement && toggle.checked) toggle.click();
  };

  /**
   * Opens a player that the reader has asked for, shows all of it, and gives it the keyboard.
   * @type {(run: Element) => void}
   */
  const play = (run) => {
    if (run.classList.contains("projector")) hideSidebar();
    awaited = run;
    load(run);
    run.scrollIntoView({ block: "nearest" });
  };

  /** @type {(run: Element) => void} */
  const close = (run) => {
    const before = run.previousElementSibling;
    run.querySelector("iframe")?.remove();
    run.classList.remove("open", "loaded");
    setMoment(run, "");
    if (awaited === run) awaited = undefined;
    if (run.classList.contains("of-link")) run.remove();
    else run.querySelector("button")?.focus({ preventScroll: true });
    // The text has moved up. On a low screen, its next lines would now be out of sight.
    const place = run.isConnected ? run : before;
    if (place && place.getBoundingClientRect().bottom < innerHeight * PLACE_AFTER_CLOSING) {
      scrollBy(0, place.getBoundingClientRect().bottom - innerHeight * PLACE_AFTER_CLOSING);
    }
  };

  // What is in a closed <details> is never seen, so an answer stays hidden.
  const nearness = new IntersectionObserver(
    (sightings) => {
      for (const { target, isIntersecting } of sightings) {
        if (isIntersecting && !target.closest("details:not([open])")) load(target);
      }
    },
    { rootMargin: NEAR },
  );
  const menuWatcher = new IntersectionObserver(
    (sightings) => sightings.forEach((it) => it.target.classList.toggle("at-top", it.isIntersecting)),
    { rootMargin: UNDER_MENU },
  );

  /** @type {(run: Element, link: HTMLAnchorElement) => void} */
  const prepare = (run, link) => {
    origins.set(run, { address: link.href, id: ids[links.indexOf(link)] });
    setMoment(run, "");
    const stage = Object.assign(document.createElement("div"), { className: "stage" });
    stage.dataset.loading = run.getAttribute("data-loading") ?? "";
    const picture = run.classList.contains("of-picture") && run.previousElementSibling;
    if (picture) stage.append(picture);
    run.append(stage);
    run.classList.toggle("projector", new URLSearchParams(link.hash.slice(1)).has("projector"));
    run.querySelector(".play")?.addEventListener("click", () => play(run));
    run.querySelector(".close")?.addEventListener("click", () => close(run));
    menuWatcher.observe(stage);
    if (run.classList.contains("exact")) nearness.observe(run);
  };

  /**
   * Makes a run for a link of the text, such as a measured number, under its paragraph or table.
   * @type {(link: HTMLAnchorElement) => Element}
   */
  const addRunFor = (link) => {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("bar-for-links"));
    const run = /** @type {Element} */ (template.content.children[0].cloneNode(true));
    run.classList.add("of-link");
    run.querySelector(".about")?.append(link.pathname.replace(/.*\/|\.html$/g, ""));
    prepare(run, link);

    const block = link.closest("main > *, details > *") ?? link;
    if (block.nextElementSibling?.classList.contains("of-link")) block.nextElementSibling.remove();
    block.after(run);
    return run;
  };

  for (const link of links) {
    const run = link.closest(".run");
    if (run) {
      prepare(run, link);
      continue;
    }
    link.classList.add("plays");
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      play(addRunFor(link));
    });
  }

  addEventListener("message", ({ source, data }) => {
    const run = openRuns().find((it) => it.querySelector("iframe")?.contentWindow === source);
    if (run && data?.type === "moment") setMoment(run, String(data.link));
    if (!run || data?.type !== "started") return;
    run.classList.add("loaded");
    if (run !== awaited) return;
    if (isByKeyboard) source?.postMessage({ type: "by_keyboard" }, { targetOrigin: "*" });
    awaited = undefined;
    if (isInSight(run) && !document.querySelector("dialog[open]")) {
      run.querySelector("iframe")?.contentWindow?.focus();
    }
  });

  // Keys that were meant for a game must not turn the page, or scroll it while the game loads.
  addEventListener(
    "keydown",
    (event) => {
      if (event.target instanceof Element && event.target.matches("input, textarea")) return;
      if (PAGE_TURNING_KEYS.includes(event.key) && openRuns().some(isInSight)) {
        event.stopPropagation();
      }
      if (GAME_KEYS.includes(event.key) && awaited && isInSight(awaited)) event.preventDefault();
    },
    { capture: true },
  );

  window.players = {
    save: () => openRuns().map((run) => [origins.get(run)?.id ?? "", moments.get(run) ?? ""]),

    restore(saved) {
      for (const [id, moment] of saved) {
        const link = links[ids.indexOf(id)];
        if (!link) continue;
        const run = link.closest(".run") ?? addRunFor(link);
        setMoment(run, moment);
        run.classList.add("open");
        nearness.observe(run);
      }
    },
  };
}
