// Builds the site, and serves it as a school would.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./course.js";

export const SITE = join(ROOT, "target/site");
export const ON_DISK = `${pathToFileURL(SITE).href}/`;

const HAS_PROBLEMS = 1;
const SUBFOLDER = "/class 7/physics/";
const TYPES = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
]);

/**
 * `cargo course site`, started directly: the Rust on PATH may be another, and would build it again.
 * It gives what the command said, if that was that the site has problems.
 * @param {string[]} flags
 */
export function buildSite(...flags) {
  const staff = join(ROOT, "target/debug/course-staff");
  const { status, stderr } = spawnSync(staff, ["site", ...flags], { cwd: ROOT, encoding: "utf8" });
  if (status !== 0 && status !== HAS_PROBLEMS) throw new Error(stderr);
  return status === HAS_PROBLEMS ? stderr : "";
}

/** Every file, from the top of the site. */
export function siteFiles() {
  const names = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  return names.filter((name) => !names.some((other) => other.startsWith(`${name}/`)));
}

/** Every page of the book, which leaves out the players. */
export function bookPages() {
  return siteFiles().filter((name) => name.endsWith(".html") && !/^play\/|\btoc\.html/.test(name));
}

/**
 * Serves the site from a subfolder until the test ends, and gives its address. The test fails if
 * anything is asked for that is not there.
 * @param {import("node:test").TestContext} test
 */
export async function serve(test) {
  /** @type {string[]} */
  const missing = [];
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(request.url?.split("?")[0] ?? "").replace(/\/$/, "/index.html");
    const file = path.startsWith(SUBFOLDER) ? join(SITE, path.slice(SUBFOLDER.length)) : "";
    const body = await readFile(file).catch(() => void missing.push(path));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES.get(extname(path)) ?? "" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => {
    server.close();
    server.closeAllConnections();
    if (missing.length > 0) throw new Error(`not on the server: ${missing}`);
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return encodeURI(`http://127.0.0.1:${port}${SUBFOLDER}`);
}
