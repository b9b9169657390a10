// For the projector: the address at which students join, and its QR code.

import { reporting } from "../shared/dialogs.js";
import { button, fill, make, withCode } from "../shared/dom.js";
import { redraw } from "../shared/redraw.js";
import { tr } from "../shared/words.js";

/**
 * @param {import("../shared/api.js").Api} api
 * @param {() => Promise<void>} refresh
 * @returns {import("./main.js").View}
 */
export function invitationView(api, refresh) {
  const picture = make("img", { alt: tr("The address, as a QR code") });
  const [link, count, controls] = [make("p", { id: "link" }), make("p", { id: "count" }), make("div")];
  const words = make("div", {}, make("h2", {}, tr("Scan the code, or type this address")), link, count, controls);

  /** @param {string} text */
  async function showLink(text) {
    fill(link, ...text.split(/(?=\/join\/)/).map((piece) => make("span", {}, piece)));
    picture.src = URL.createObjectURL(await api.file(`api/class/qr.svg?link=${encodeURIComponent(text)}`));
  }

  /** @param {import("../shared/types.js").Class} now */
  function drawControls({ open, code, addresses }) {
    const chooser = make("select", { ariaLabel: tr("This computer's addresses") });
    chooser.append(...addresses.map((it) => new Option(it)));
    const choose = reporting(() => showLink(`${chooser.value}/join/${code}`));
    chooser.onchange = choose;
    choose();
    const change = reporting(() => api.call("PUT", "class", { open: !open }).then(refresh));
    const isAlone = new URL(addresses[0]).hostname === "127.0.0.1";
    const alone = tr("Only this computer can connect. For a room, add `--lan`.");
    return [
      !open && make("p", { className: "banner" }, tr("Joining is closed. Personal codes still work.")),
      isAlone && make("p", { className: "banner" }, ...withCode(alone)),
      make("div", { className: "row" }, button(open ? tr("Close joining") : tr("Open joining"), change), addresses.length > 1 && chooser),
    ];
  }

  return {
    element: make("section", { id: "invitation" }, picture, words),
    update(now) {
      count.textContent = tr("Students in the class: {count}", { count: now.students.length });
      redraw(controls, [now.open, now.code, now.addresses], () => drawControls(now));
    },
  };
}
