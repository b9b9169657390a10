// Calls the server's routes.

import { TOKEN } from "./class.js";
import { address } from "./places.js";
import { recall } from "./storage.js";
import { language, tr } from "./words.js";

export const NO_ANSWER = 0;
export const UNKNOWN_CALLER = 401;
export const NOT_FOUND = 404;
export const CONFLICT = 409;

/** In milliseconds. On Wi-Fi that has gone, a request may otherwise wait for minutes. */
const PATIENCE = 15_000;
const LONG_PATIENCE = 600_000;
/** In seconds. Safari gives a request up after 60, so the server answers sooner, with a route to wait on. */
const LONGEST_SILENCE = 20;
const NOT_READY = 202;
const NOT_MODIFIED = 304;
const DOWNLOAD_TIME = 60_000;

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
export const statusOf = (error) => (error instanceof Refusal ? error.status : undefined);

/** @param {unknown} error */
export const wordsOf = (error) => (error instanceof Error ? error.message : String(error));

export class Api {
  /**
   * The last answer to each question, with its tag. The browser's own cache would outlast signing out.
   * @type {Map<string, { tag: string, answer: Blob }>}
   */
  #known = new Map();

  /**
   * @param {string | null} token
   * @param {Record<string, string>} [query] For every request.
   */
  constructor(token, query = {}) {
    this.token = token;
    this.query = query;
  }

  static ofStudent = () => new Api(recall(TOKEN));

  /**
   * @param {string} method
   * @param {string} path After `api/`.
   * @param {object} [body] A file is sent as it is, and anything else as JSON.
   * @returns {Promise<any>}
   */
  async call(method, path, body) {
    // Only these can wait in the queue for the compiler.
    const patience = method === "POST" && path.startsWith("crates/") ? LONG_PATIENCE : PATIENCE;
    return JSON.parse(await (await this.#request(method, `api/${path}`, patience, body)).text());
  }

  /** @param {string} path From the top of the server. */
  file(path) {
    return this.#request("GET", path, LONG_PATIENCE);
  }

  /**
   * @param {string} path After `api/`.
   * @param {string} download The file's name.
   */
  async download(path, download) {
    const href = URL.createObjectURL(await this.file(`api/${path}`));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {number} patience
   * @param {object} [body]
   * @returns {Promise<Blob>}
   */
  async #request(method, path, patience, body) {
    const headers = new Headers({ "Accept-Language": language, Prefer: `wait=${LONGEST_SILENCE}` });
    if (this.token) headers.set("Authorization", `Bearer ${this.token}`);
    if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
    const known = method === "GET" ? this.#known.get(path) : undefined;
    if (known) headers.set("If-None-Match", known.tag);
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const options = { method, headers, body: sent, signal: AbortSignal.timeout(patience) };

    const unreachable = () => {
      throw new Refusal(NO_ANSWER, tr("The teacher's computer does not answer."));
    };
    const response = await fetch(address(path, this.query), options).catch(unreachable);
    if (response.status === NOT_READY) return this.file((await response.json().catch(unreachable)).later);
    if (response.status === NOT_MODIFIED && known) return known.answer;
    // A proxy's own error is not JSON.
    if (!response.ok) throw new Refusal(response.status, (await response.json().catch(unreachable)).error);
    const [tag, answer] = [response.headers.get("ETag"), await response.blob().catch(unreachable)];
    if (tag && answer.type === "application/json") this.#known.set(path, { tag, answer });
    return answer;
  }
}
