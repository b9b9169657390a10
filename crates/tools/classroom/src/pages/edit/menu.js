// All that is needed less often than Run and Check.

import { reporting, showDialog } from "../shared/dialogs.js";
import { button, make, withCode } from "../shared/dom.js";
import { address } from "../shared/places.js";
import { languageSwitch, tr } from "../shared/words.js";
import { addFile, deleteFile, showAssets } from "./files.js";
import { showChanges, showVersions, startAgain } from "./versions.js";

/** @import { Workspace } from "./workspace.js" */
/** @typedef {[label: string, action: (workspace: Workspace) => Promise<unknown>]} Item */

/** @param {Workspace} workspace */
async function downloadGame({ api, path, name, saver }) {
  await saver?.flush();
  await api.download(`${path}/game.html`, `${name}.html`);
}

/** @param {Workspace} workspace */
async function downloadCrate({ api, path, name, saver }) {
  await saver?.flush();
  await api.download(`${path}/crate.zip`, `${name}.zip`);
  const advice = tr("At home, unzip it into the course's `my` folder, and type `cargo course run {name}`.", { name });
  showDialog(tr("Download the crate"), make("p", {}, ...withCode(advice)));
}

/** @param {Workspace} workspace */
async function openPass({ api, exercise }) {
  const pass = (await api.call("GET", "me")).passes[exercise?.name ?? ""];
  if (!pass) throw new Error(tr("No version has passed yet."));
  location.assign(address(`edit/${pass}`));
}

/**
 * @param {Workspace} workspace
 * @param {import("./find.js").Finder} finder
 */
export function menu(workspace, finder) {
  /** @type {Item[]} */
  const forWriters = [
    [tr("Earlier versions"), showVersions],
    [tr("Start again"), startAgain],
    [tr("Add a file"), addFile],
    [tr("Delete this file"), deleteFile],
    [tr("Pictures and sounds"), showAssets],
  ];
  /** @type {Item[]} */
  const forExercises = [[tr("The version that passed"), openPass]];
  /** @type {Item[]} */
  const items = [
    [tr("Find and replace"), async () => finder.open()],
    [tr("Changes"), showChanges],
    ...(workspace.saver && workspace.exercise ? forExercises : []),
    ...(workspace.saver ? forWriters : []),
    [tr("Download the game"), downloadGame],
    [tr("Download the crate"), downloadCrate],
  ];
  const buttons = items.map(([label, action]) => button(label, reporting(() => action(workspace))));
  const opener = make("summary", { className: "button" }, `${tr("More")} ▾`);
  const box = make("details", { id: "menu" }, opener, make("div", {}, ...buttons, languageSwitch()));
  addEventListener("click", (event) => event.target !== opener && (box.open = false));
  // A click on the game is heard only as this.
  addEventListener("blur", () => (box.open = false));
  return box;
}
