// Opens players in the page. Until then a run costs only its bar, which players.rs writes.

"use strict";
{
  /** A still picture becomes its player when it is this near to the window. */
  const NEAR = "200px";

  /** @type {(run: Element) => HTMLAnchorElement} */
  const fullSizeLink = (run) => /** @type {HTMLAnchorElement} */ (run.querySelector(".full-size"));

  /** @type {(run: Element) => Element} */
  const stageOf = (run) => /** @type {Element} */ (run.querySelector(".stage"));

  /** @type {(run: Element) => HTMLIFrameElement} */
  const open = (run) => {
    run.querySelector("iframe")?.remove();
    const frame = document.createElement("iframe");
    frame.src = fullSizeLink(run).href;
    frame.title = run.querySelector("img")?.alt ?? run.querySelector(".about")?.textContent ?? "";
    frame.allow = "fullscreen *; clipboard-write *; autoplay *";
    frame.addEventListener("load", () => run.classList.add("loaded"));
    run.classList.add("open");
    stageOf(run).append(frame);
    return frame;
  };

  /**
   * Opens a player that the reader has asked for, shows all of it, and gives it the keyboard.
   * @type {(run: Element) => void}
   */
  const play = (run) => {
    const frame = open(run);
    frame.addEventListener("load", () => frame.contentWindow?.focus());
    run.scrollIntoView({ block: "nearest" });
  };

  /** @type {(run: Element) => void} */
  const close = (run) => {
    run.querySelector("iframe")?.remove();
    run.classList.remove("open", "loaded");
    if (run.classList.contains("of-link")) run.remove();
    else run.querySelector("button")?.focus({ preventScroll: true });
  };

  // What is in a closed <details> is never seen, so an answer stays hidden.
  const watcher = new IntersectionObserver(
    (sightings) => {
      for (const { target, isIntersecting } of sightings) {
        if (!isIntersecting || target.closest("details:not([open])")) continue;
        watcher.unobserve(target);
        if (!target.classList.contains("open")) open(target);
      }
    },
    { rootMargin: NEAR },
  );

  /** @type {(run: Element) => void} */
  const prepare = (run) => {
    const stage = document.createElement("div");
    stage.className = "stage";
    const picture = run.classList.contains("of-picture") && run.previousElementSibling;
    if (picture) stage.append(picture);
    run.append(stage);
    run.querySelector(".play")?.addEventListener("click", () => play(run));
    run.querySelector(".close")?.addEventListener("click", () => close(run));
    if (run.classList.contains("exact")) watcher.observe(run);
  };

  /**
   * Plays a link of the text, such as a measured number, under its paragraph or table.
   * @type {(link: HTMLAnchorElement) => void}
   */
  const playLink = (link) => {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("bar-for-links"));
    const run = /** @type {Element} */ (template.content.children[0].cloneNode(true));
    run.classList.add("of-link");
    fullSizeLink(run).href = link.href;
    run.querySelector(".about")?.append(link.pathname.replace(/.*\/|\.html$/g, ""));
    prepare(run);

    const block = link.closest("main > *, details > *") ?? link;
    if (block.nextElementSibling?.classList.contains("of-link")) block.nextElementSibling.remove();
    block.after(run);
    play(run);
  };

  document.querySelectorAll("main .run").forEach(prepare);

  for (const link of document.querySelectorAll("a")) {
    if (!link.matches('main a[href*="play/"][href*="lang="]:not(.full-size)')) continue;
    link.classList.add("plays");
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      playLink(link);
    });
  }

  // mdBook turns the page on ← and →. With a player in sight, they were meant for the game.
  const isPlayerInSight = () =>
    [...document.querySelectorAll(".run.open")].some((run) => {
      const { top, bottom } = run.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    });
  addEventListener(
    "keydown",
    (event) => {
      if (["ArrowLeft", "ArrowRight"].includes(event.key) && isPlayerInSight()) {
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}
