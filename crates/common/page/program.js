// Where the program comes from, and the link that it starts with.

import { bytesIn, modes } from "player/elements.js";
import { tellParent, whenParentSays } from "player/parent.js";

/**
 * A page that was made with an empty program gets one from its parent.
 * @returns {Promise<{module: ArrayBuffer, link: string}>}
 */
export async function findProgram() {
  const compressed = new Response(bytesIn("program")).body;
  const unpacked = compressed?.pipeThrough(new DecompressionStream("gzip"));
  const own = await new Response(unpacked).arrayBuffer();
  if (own.byteLength > 0) return { module: own, link: location.hash.slice(1) };
  modes.add("program-from-parent");
  return new Promise((resolve) => {
    whenParentSays("program", ({ module = own, link = "" }) => resolve({ module, link }));
    tellParent({ type: "ready" });
  });
}
