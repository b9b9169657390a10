// The game, in a frame that has no origin: a student's code can reach nothing of this page.

import { make, part } from "../shared/dom.js";
import { address } from "../shared/places.js";
import { language, tr } from "../shared/words.js";

/** In milliseconds. */
const HANDOVER_PATIENCE = 3000;
const START_PATIENCE = 30_000;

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

  constructor() {
    this.frame.sandbox.add("allow-scripts", "allow-downloads");
    this.frame.src = address("classroom/player.html");
    addEventListener("message", (event) => this.#hear(event), { signal: this.#closing.signal });
    part("game").append(this.frame);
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

  /** @param {(news: News) => void} onNews */
  constructor(onNews) {
    this.onNews = onNews;
  }

  /** Loads the next player's page while the compiler works. The old game's faults are now old news. */
  prepare() {
    if (this.#playing) this.#playing.onNews = (news) => news.type === "print" && this.onNews(news);
    return (this.#spare ??= new Player());
  }

  /**
   * @param {ArrayBuffer} module
   * @param {import("../shared/types.js").Moment} [moment] Without one, the old game's run continues.
   */
  async play(module, moment) {
    const [old, fresh] = [this.#playing, this.prepare()];
    const link = moment
      ? `lab&at=${moment.frame}&replay=${encodeURIComponent(moment.replay)}`
      : (await old?.handover()) || "lab";
    this.#spare = undefined;
    if (old) old.onNews = () => {};
    fresh.onNews = this.onNews;
    await fresh.start(module, `lang=${language}&${link}`).catch((error) => {
      fresh.close();
      throw error;
    });
    old?.close();
    fresh.frame.inert = false;
    this.#playing = fresh;
  }

  focus() {
    this.#playing?.frame.focus();
  }
}
