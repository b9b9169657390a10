// Looking back: the changes so far, the earlier versions, and starting again.

import { askTo, reporting, showDialog } from "../shared/dialogs.js";
import { button, make } from "../shared/dom.js";
import { badge } from "../shared/states.js";
import { language, tr } from "../shared/words.js";

/** @import { Comparison } from "../shared/types.js" */
/** @import { Workspace } from "./workspace.js" */

/** The lines of a unified diff that name its two sides. */
const HEADER_LINES = 2;
/** @type {Record<string, string | undefined>} */
const LOOKS = { "+": "passed", "-": "broken", "@": "faint" };

/** @param {Comparison} comparison */
function describe({ changes }) {
  const parts = Object.entries(changes).flatMap(([path, diff]) => {
    const lines = diff.trimEnd().split("\n").slice(HEADER_LINES);
    const shown = lines.map((line) => make("div", { className: LOOKS[line[0]] ?? "" }, line || " "));
    return [make("h3", {}, path), make("pre", { className: "diff" }, ...shown)];
  });
  return parts.length > 0 ? parts : [make("p", {}, tr("There is no difference."))];
}

/** @param {Workspace} workspace */
export async function showChanges({ api, path, saver }) {
  await saver?.flush();
  showDialog(tr("Changes"), ...describe(await api.call("GET", `${path}/original`)));
}

/**
 * Scrolls to the first place that the student has changed.
 * @param {Workspace} workspace
 */
export async function revealFirstChange({ api, path, editor }) {
  /** @type {Comparison} */
  const { changes } = await api.call("GET", `${path}/original`);
  for (const [file, diff] of Object.entries(changes).slice(0, 1)) {
    const [, start = 1, length = 0] = diff.match(/^@@ \S+ \+(\d+),(\d+)/m) ?? [];
    editor.reveal({ file, line: Number(start) + Math.floor(Number(length) / 2), column: 1 });
  }
}

/** @param {Workspace} workspace */
export async function startAgain(workspace) {
  await offer(workspace, "original", tr("Start again"), false);
}

/** @param {Workspace} workspace */
export async function showVersions(workspace) {
  const { api, path, saver, exercise } = workspace;
  await saver?.flush();
  /** @type {import("../shared/types.js").Version[]} */
  const [, ...earlier] = await api.call("GET", `${path}/versions`);
  const rows = earlier.map(({ version, time, passed }) => {
    const when = new Date(time * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "medium" });
    const look = reporting(async () => {
      await offer(workspace, `versions/${version}`, tr("Go back to this version"), true);
      dialog.close();
    });
    const hasPassed = exercise ? passed.includes(exercise.name) : passed.length > 0;
    return make("li", {}, make("span", {}, when), hasPassed && badge("pass"), button(tr("Look"), look));
  });
  const list = rows.length > 0 ? make("ul", { className: "rows" }, ...rows) : make("p", {}, tr("There are none yet."));
  const dialog = showDialog(tr("Earlier versions"), list);
}

/**
 * Offers to replace the text with other text.
 * @param {Workspace} workspace
 * @param {string} route
 * @param {string} label
 * @param {boolean} showsChanges
 */
async function offer({ api, path, saver }, route, label, showsChanges) {
  /** @type {Comparison} */
  const other = await api.call("GET", `${path}/${route}`);
  const comfort = make("p", {}, tr("What you have now will be kept among the earlier versions."));
  const replace = async () => saver?.replace(() => other.files);
  askTo(label, label, replace, ...(showsChanges ? describe(other) : []), comfort);
}
