// The server's addresses. Behind a proxy, its top may be in a folder.

const TOP = new URL("../../", import.meta.url);

/**
 * @param {string} path From the top of the server.
 * @param {Record<string, string>} [query]
 */
export function address(path, query = {}) {
  const url = new URL(`./${path.replace(/^\//, "")}`, TOP);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.href;
}

/** Of this page, from the top of the server. */
export const ownPath = decodeURIComponent(location.pathname.slice(TOP.pathname.length));

/** The code, key or name at the end of this page's address. */
export const lastPart = ownPath.slice(ownPath.lastIndexOf("/") + 1);

/** The page on which a student joins, and is then sent back here. */
export const joinAndReturn = () => address("join/", { next: ownPath + location.search + location.hash });
