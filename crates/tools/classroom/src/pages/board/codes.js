// The personal codes: one student's, a new one, and a sheet of them all.

import { form, showDialog } from "../shared/dialogs.js";
import { button, make, secret } from "../shared/dom.js";
import { tr } from "../shared/words.js";

/**
 * @param {import("../shared/api.js").Api} api
 * @param {() => Promise<void>} refresh
 * @param {import("../shared/types.js").Student} student
 */
export function showCode(api, refresh, { id, name, personal_code }) {
  const shown = make("div", {}, secret(personal_code));
  const renew = async () => {
    shown.replaceChildren(secret((await api.call("POST", `students/${id}/code`)).personal_code));
    await refresh();
  };
  const warning = make("p", {}, tr("With a new code, the old one stops working, and this student is signed out on every device."));
  showDialog(name, shown, form(tr("New code"), renew, warning));
}

/** @param {import("../shared/types.js").Class} now */
export function showSheet({ name, addresses, students }) {
  const where = `${name}\n${addresses[0]}/join`;
  const cards = students.map((it) => make("div", {}, make("h3", {}, it.name), secret(it.personal_code), make("small", {}, where)));
  showDialog(tr("Sheet of codes"), button(tr("Print"), () => print(), "primary"), make("div", { id: "sheet" }, ...cards));
}
