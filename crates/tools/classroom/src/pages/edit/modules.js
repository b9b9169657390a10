// Fetches a program. After the first, only what differs is sent, as `browser/delta.rs` describes.

/** In bytes: a piece's shift and its length. */
const HEAD = 8;

export class Modules {
  /** @type {{ path: string, module: ArrayBuffer } | undefined} */
  #last;

  /** @param {import("../shared/api.js").Api} api */
  constructor(api) {
    this.api = api;
  }

  /** @param {string} path */
  async fetch(path) {
    const last = this.#last;
    if (last?.path === path) return last.module;
    const file = await this.api.file(last ? `${path}?since=${last.path.split("/").at(-1)}` : path);
    const bytes = await file.arrayBuffer();
    const module = last && file.type !== "application/wasm" ? applied(new Uint8Array(last.module), bytes) : bytes;
    this.#last = { path, module };
    return module;
  }
}

/**
 * @param {Uint8Array} old
 * @param {ArrayBuffer} delta
 */
function applied(old, delta) {
  const [numbers, bytes, module] = [new DataView(delta), new Uint8Array(delta), new Uint8Array(delta.byteLength)];
  let written = 0;
  for (let read = 0; read < bytes.length; ) {
    const [shift, end] = [numbers.getInt32(read, true), written + numbers.getInt32(read + HEAD / 2, true)];
    for (read += HEAD; written < end; written++) module[written] = bytes[read++] ^ (old[written + shift] ?? 0);
  }
  return module.buffer.slice(0, written);
}
