// The site that `run` has built, and a server for it such as a school has.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./course.js";

export const SITE = join(ROOT, "target/site");
/** It was built after SITE, with `--solutions`. */
export const SOLVED_SITE = join(ROOT, "target/solutions-site");
export const ON_DISK = `${pathToFileURL(SITE).href}/`;

const SUBFOLDER = "/class 7/physics/";
const TYPES = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
]);

/** Every file, from the top of the site. */
export function siteFiles(site = SITE) {
  const entries = readdirSync(site, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map((file) => relative(site, join(file.parentPath, file.name)));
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
