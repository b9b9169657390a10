// Adding and deleting a crate's files: its sources, and its own pictures and sounds.

import { wordsOf } from "../shared/api.js";
import { askTo, labelled, reporting, showDialog, textInput } from "../shared/dialogs.js";
import { button, fill, make, withCode } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { MAIN } from "./editor.js";
import { withItem } from "./rust.js";

/** @import { Workspace } from "./workspace.js" */

/** As the server's limit. A browser does not show the answer to a request that is cut off. */
const UPLOAD_MEGABYTES = 20;
/** With `audio/*`, an iPhone or iPad greys out every sound. */
const FILES_TO_OFFER = "image/*,.wav,.aif,.aiff,.mp3,.ogg,.oga,.m4a,.aac,.flac";

/** The line of `main.rs` that makes a file a part of the program, if it needs one. */
function modLine(/** @type {string} */ path) {
  const name = path.match(/^src\/(?!main\.|lib\.)([A-Za-z_]\w*)\.rs$/)?.[1];
  return name && `mod ${name};`;
}

/** @param {Workspace} workspace */
export async function addFile({ editor, saver }) {
  const input = textInput({ placeholder: "enemy.rs", autocapitalize: "none" });
  const add = async () => {
    const name = input.value.trim().replace(/^src\//, "");
    const isRust = /^[^.]*(\.rs)?$/i.test(name);
    const path = `src/${isRust ? `${name.toLowerCase().replace(/\.rs$/, "").replace(/[ -]/g, "_")}.rs` : name}`;
    const line = modLine(path);
    await saver?.replace((files) => ({ [path]: "", ...files, [MAIN]: line ? withItem(files[MAIN], line) : files[MAIN] }));
    editor.show(path);
  };
  const advice = tr("For `enemy.rs`, the line `mod enemy;` is added to `main.rs`. There, a `pub struct Enemy` is then called `enemy::Enemy`.");
  askTo(tr("Add a file"), tr("Add"), add, labelled(tr("Its name"), input), make("p", {}, ...withCode(advice)));
}

/** @param {Workspace} workspace */
export async function deleteFile({ editor: { path }, saver }) {
  if (path === MAIN) throw new Error(tr("A crate cannot be without its `src/main.rs`."));
  const remove = async () =>
    saver?.replace((files) => ({
      ...Object.fromEntries(Object.entries(files).filter(([other]) => other !== path)),
      [MAIN]: files[MAIN].split("\n").filter((line) => line !== modLine(path)).join("\n"),
    }));
  const comfort = make("p", {}, tr("What you have now will be kept among the earlier versions."));
  askTo(tr("Delete {path}", { path }), tr("Delete"), remove, comfort);
}

/** @param {Workspace} workspace */
export async function showAssets(workspace) {
  const { api, path, saver } = workspace;
  const [list, news] = [make("ul", { className: "rows" }), make("div", { role: "status" })];

  /** @param {string} asset */
  const row = (asset) => {
    const isItsLine = (/** @type {string} */ line) => /^const .*;$/.test(line) && line.includes(`"../${asset}"`);
    const remove = async () => {
      await saver?.replace((files) => ({ ...files, [MAIN]: files[MAIN].split("\n").filter((line) => !isItsLine(line)).join("\n") }));
      await api.call("DELETE", `${path}/${asset}`).then(refresh);
    };
    const confirm = () => askTo(tr("Delete {path}", { path: asset }), tr("Delete"), remove);
    return make("li", {}, make("code", {}, asset), button(tr("Delete"), confirm));
  };
  const refresh = async () => fill(list, ...(await api.call("GET", path)).assets.map(row));

  const chooser = make("input", { type: "file", multiple: true, accept: FILES_TO_OFFER });
  chooser.onchange = reporting(async () => {
    for (const file of [...(chooser.files ?? [])]) {
      const report = news.appendChild(make("div", {}, tr("Sending {name}…", { name: file.name })));
      fill(report, ...(await upload(workspace, file)));
    }
    chooser.value = "";
    await refresh();
  });
  await refresh();
  showDialog(tr("Pictures and sounds"), labelled(tr("Add your own"), chooser), news, list);
}

/**
 * Returns what to say about it.
 * @param {Workspace} workspace
 * @param {File} file
 */
async function upload({ api, path, saver }, file) {
  try {
    if (file.size > UPLOAD_MEGABYTES * 1e6) {
      throw new Error(tr("{file} is larger than {megabytes} MB.", { file: file.name, megabytes: UPLOAD_MEGABYTES }));
    }
    /** @type {import("../shared/types.js").Asset} */
    const { line, example, notes } = await api.call("POST", `${path}/assets/${encodeURIComponent(file.name)}`, file);
    await saver?.replace((files) => ({ ...files, [MAIN]: withItem(files[MAIN], line) }));
    const how = line.includes("Image::")
      ? tr("It now has a name in `main.rs`. To draw it, put this line at the end of `draw`:")
      : tr("It now has a name in `main.rs`. To play it as music, put this after `draw`:");
    return [...[...notes, how].map((it) => make("p", {}, ...withCode(it))), make("pre", { className: "to-copy" }, example)];
  } catch (error) {
    return [make("p", { className: "trouble" }, ...withCode(wordsOf(error)))];
  }
}
