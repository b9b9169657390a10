// The game, in a frame that has no origin: a student's code can reach nothing of this page.

import { make } from "./dom.js";
import { address } from "./places.js";
import { language, tr } from "./words.js";

/** In milliseconds. */
const HANDOVER_PATIENCE = 3000;
const START_PATIENCE = 30_000;
const FAULTS = ["panic", "hung"];

/** @typedef {{ type: string, text?: string, link?: string }} News What a player posts. */

/** One player's page, which runs one program. */
class Player {
  frame = make("iframe", { title: tr("The game"), inert: true });
  /** @type {(news: News) => void} */
  onNews = () => {};

  /** @type {Map<string, (news: News) => void>} */
  #waiting = new Map();
  #closing = new AbortController();
  #isReady = false;
  #hasLoaded = false;

  /** @param {HTMLElement} place */
  constructor(place) {
    this.frame.sandbox.add("allow-scripts", "allow-downloads");
    this.frame.src = address("classroom/player.html");
    addEventListener("message", (event) => this.#hear(event), { signal: this.#closing.signal });
    this.frame.onload = () => (this.#hasLoaded = true);
    place.append(this.frame);
  }

  /** The frame may hold the browser's page for a server that does not answer. */
  mayHaveFailed() {
    return this.#hasLoaded && !this.#isReady;
  }

  /**
   * @param {ArrayBuffer} module
   * @param {string} link
   */
  async start(module, link) {
    if (!this.#isReady) await this.#next("ready", START_PATIENCE);
    this.frame.contentWindow?.postMessage({ type: "program", module, link }, "*");
    if (!(await this.#next("started", START_PATIENCE))) throw new Error(tr("The game did not start. Run it again."));
  }

  /** A link to this frame of this run, with the path so far. */
  async handover() {
    this.frame.contentWindow?.postMessage({ type: "handover" }, "*");
    return (await this.#next("handover", HANDOVER_PATIENCE))?.link;
  }

  close() {
    this.#closing.abort();
    this.frame.remove();
  }

  /** @param {MessageEvent<News>} event */
  #hear({ source, data }) {
    if (source !== this.frame.contentWindow) return;
    this.#isReady = true;
    this.#waiting.get(data.type)?.(data);
    this.onNews(data);
  }

  /**
   * @param {string} type
   * @param {number} patience
   * @returns {Promise<News | undefined>}
   */
  #next(type, patience) {
    return new Promise((resolve) => {
      this.#waiting.set(type, resolve);
      setTimeout(resolve, patience);
    });
  }
}

/** The old game stays until the new one has drawn its first picture. */
export class Game {
  /** @type {Player | undefined} */
  #playing;
  /** @type {Player | undefined} */
  #spare;

  /**
   * @param {HTMLElement} place
   * @param {(news: News) => void} onNews
   */
  constructor(place, onNews) {
    this.place = place;
    this.onNews = onNews;
  }

  /** Loads the next player's page while the compiler works. The old game's faults are now old news. */
  prepare() {
    if (this.#playing) this.#playing.onNews = (news) => FAULTS.includes(news.type) || this.onNews(news);
    if (this.#spare?.mayHaveFailed()) this.cancel();
    return (this.#spare ??= new Player(this.place));
  }

  /** Undoes `prepare`. */
  cancel() {
    this.#spare?.close();
    this.#spare = undefined;
  }

  /** A link with which another program continues this run. */
  handover() {
    return this.#playing?.handover();
  }

  /**
   * @param {ArrayBuffer} module
   * @param {string} link
   */
  async play(module, link) {
    const [old, fresh] = [this.#playing, this.prepare()];
    this.#spare = undefined;
    if (old) old.onNews = () => {};
    fresh.onNews = this.onNews;
    await fresh.start(module, `lang=${language}&${link}`).catch((error) => {
      fresh.close();
      throw error;
    });
    const hadFocus = document.activeElement === old?.frame;
    old?.close();
    fresh.frame.inert = false;
    this.#playing = fresh;
    if (hadFocus) this.focus();
  }

  focus() {
    this.#playing?.frame.focus();
  }

  close() {
    this.cancel();
    this.#playing?.close();
  }
}
