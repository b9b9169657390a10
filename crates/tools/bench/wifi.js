// A link that all its devices share, in front of a server on this computer. It counts what it carries.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export class Wifi {
  /** Those that the server has sent. */
  bytes = 0;
  megabits = Infinity;
  port = 0;

  /** When the link has sent all that it has been given, in milliseconds. */
  #freeAt = 0;

  /** @param {number} serversPort */
  async open(serversPort) {
    const link = createServer(async (device) => {
      const server = connect(serversPort, "127.0.0.1");
      device.on("error", () => server.destroy()).setNoDelay().pipe(server);
      try {
        for await (const chunk of server) device.write(await this.#carry(chunk));
        device.end();
      } catch {
        device.destroy();
      }
    });
    await once(link.listen(0, "127.0.0.1").unref(), "listening");
    this.port = /** @type {import("node:net").AddressInfo} */ (link.address()).port;
    return this;
  }

  /** @param {() => Promise<unknown>} work */
  async kilobytesOf(work) {
    const before = this.bytes;
    await work();
    return (this.bytes - before) / 1000;
  }

  /** @param {Buffer} chunk */
  async #carry(chunk) {
    this.bytes += chunk.length;
    this.#freeAt = Math.max(this.#freeAt, performance.now()) + (chunk.length * 8) / (this.megabits * 1000);
    await sleep(Math.max(0, this.#freeAt - performance.now()));
    return chunk;
  }
}
