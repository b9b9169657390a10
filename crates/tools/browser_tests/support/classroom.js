// The classroom's server, started as a teacher starts it, and what people do in its pages.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, SCRATCH } from "./course.js";

/** @typedef {import("./browser.js").Page} Page */

/** Under this name a page is not a secure context, as in a real room. */
export const HOST = "teacher.local";
export const MAP_HOST = `--host-resolver-rules=MAP ${HOST} 127.0.0.1`;
export const TABLET = { viewport: { width: 810, height: 1080 }, hasTouch: true, isMobile: true };

/** It solves sink_to_floor. */
export const SINKING = "if HEIGHT > self.y + SQUARE_SIZE as i32 { self.y += 1; }";
const MOVE = "self.x += step;";

/**
 * warm_up, with a line added to its `update`.
 * @param {string} line
 */
export function warmUpWith(line) {
  return readFileSync(join(ROOT, "crates/warm_up/src/main.rs"), "utf8").replace(MOVE, `${MOVE}\n        ${line}`);
}

export class Classroom {
  folder = mkdtempSync(join(SCRATCH, "class-"));
  port = 0;
  code = "";
  key = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  server;

  /**
   * A second start has the same port.
   * @param {string[]} launcher A command that runs the rest, such as `prlimit`.
   */
  async start(...launcher) {
    const serve = [join(ROOT, "target/debug/classroom"), "serve", this.folder, "--port", String(this.port)];
    const [program, ...words] = [...launcher, ...serve];
    const server = spawn(program, words, { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
    this.server = server;
    for await (const line of createInterface({ input: server.stdout })) {
      this.code = line.match(/^students: \S+\/join\/(\w+)$/)?.[1] ?? this.code;
      const [, port, key] = line.match(/^teacher: http:\/\/127\.0\.0\.1:(\d+)\/teacher\/(\w+)$/) ?? [];
      if (key) return Object.assign(this, { port: Number(port), key });
    }
    throw new Error("the server did not start");
  }

  /** Waits for the course's pages, which a first start builds while it serves. */
  async built() {
    while (!(await fetch(`http://127.0.0.1:${this.port}/`, { headers: { Accept: "text/html" } })).ok);
  }

  /** @param {NodeJS.Signals} signal */
  async stop(signal = "SIGINT") {
    const { server } = this;
    this.server = undefined;
    if (server?.kill(signal)) await once(server, "exit");
  }

  async close() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  /** @param {string} path */
  address(path) {
    return `http://${HOST}:${this.port}/${path}`;
  }

  /** @param {string} path */
  read(path) {
    return readFileSync(join(this.folder, path), "utf8");
  }

  /**
   * As a script calls a route.
   * @param {string} token
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async call(token, method, path, body) {
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${this.port}/api/${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }

  /**
   * @param {Page} page
   * @param {string} name
   */
  async join(page, name) {
    await page.goto(this.address(`join/${this.code}`));
    await page.locator("input").first().fill(name);
    await page.keyboard.press("Enter");
    return page.locator(".secret").innerText();
  }

  /**
   * A new student, with an exercise open.
   * @param {Page} page
   * @param {string} name
   */
  async begin(page, name, exercise = "sink_to_floor") {
    await this.join(page, name);
    await page.goto(this.address(`edit/my_${exercise}`));
    await settled(page);
    return page;
  }
}

/** @type {(page: Page, click: () => Promise<void>) => Promise<string>} Gives the file's path. */
export async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  const path = join(SCRATCH, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, name: string) => Promise<void>} */
export async function chooseFromMenu(page, name) {
  await page.locator("#menu > summary").click();
  await press(page, name);
}

/**
 * Waits until Run or Check has ended.
 * @param {Page} page
 */
export const settled = (page) => page.locator("body[aria-busy=false]").waitFor();

/** @param {Page} page */
export const saved = (page) => page.locator("#save-status.saved").waitFor();

/**
 * Pastes it over all of the file.
 * @param {Page} page
 * @param {string} text
 */
export async function write(page, text) {
  await page.locator("#code textarea").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

/**
 * @param {Page} page
 * @returns {Promise<string>}
 */
export const code = (page) => page.locator("#code textarea").inputValue();

/** @param {Page} page */
export async function run(page) {
  await page.locator("#code textarea").press("Control+Enter");
  await settled(page);
}

/**
 * Returns the verdict.
 * @param {Page} page
 */
export async function check(page) {
  await press(page, "Check");
  await settled(page);
  return page.locator("#result").innerText();
}

/** @param {Page} page */
export async function gameFrame(page) {
  const frame = await (await page.waitForSelector("#game iframe:not([inert])")).contentFrame();
  if (!frame) throw new Error("there is no game");
  return frame;
}

/**
 * The last row of the game's trace, as numbers: the frame, x and y.
 * @param {Page} page
 */
export async function place(page) {
  /** @type {string} */
  const trace = await (await gameFrame(page)).evaluate(() => Reflect.get(window, "game").trace());
  return (trace.trim().split("\n").at(-1) ?? "").split(",").slice(0, 3).map(Number);
}
