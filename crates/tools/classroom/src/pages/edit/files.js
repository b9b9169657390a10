// Adding and deleting a crate's files: its sources, and its own pictures and sounds.

import { wordsOf } from "../shared/api.js";
import { askTo, labelled, reporting, showDialog, textInput } from "../shared/dialogs.js";
import { button, fill, make, withCode } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { MAIN } from "./editor.js";

/** @import { Workspace } from "./workspace.js" */

/** As the server's limit. A browser does not show the answer to a request that is cut off. */
const UPLOAD_MEGABYTES = 20;
/** With `audio/*`, an iPhone or iPad greys out every sound. */
const FILES_TO_OFFER = "image/*,.wav,.aif,.aiff,.mp3,.ogg,.oga,.m4a,.aac,.flac";

/** @param {Workspace} workspace */
export async function addFile({ editor, saver }) {
  const input = textInput({ placeholder: "enemy.rs", autocapitalize: "none" });
  const add = async () => {
    const name = input.value.trim().replace(/^src\//, "");
    const path = `src/${name.includes(".") ? name : `${name}.rs`}`;
    await saver?.replace((files) => ({ [path]: "", ...files }));
    editor.show(path);
  };
  const advice = make("p", {}, ...withCode(tr("To use `enemy.rs`, write `mod enemy;` at the top of `main.rs`.")));
  askTo(tr("Add a file"), tr("Add"), add, labelled(tr("Its name"), input), advice);
}

/** @param {Workspace} workspace */
export async function deleteFile({ editor: { path }, saver }) {
  if (path === MAIN) throw new Error(tr("A crate cannot be without its `src/main.rs`."));
  const remove = async () =>
    saver?.replace((files) => Object.fromEntries(Object.entries(files).filter(([other]) => other !== path)));
  const comfort = make("p", {}, tr("What you have now will be kept among the earlier versions."));
  askTo(tr("Delete {path}", { path }), tr("Delete"), remove, comfort);
}

/** @param {Workspace} workspace */
export async function showAssets(workspace) {
  const { api, path } = workspace;
  const [list, news] = [make("ul", { className: "rows" }), make("div", { role: "status" })];

  /** @param {string} asset */
  const row = (asset) => {
    const remove = () => api.call("DELETE", `${path}/${asset}`).then(refresh);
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
async function upload({ api, path }, file) {
  try {
    if (file.size > UPLOAD_MEGABYTES * 1e6) {
      throw new Error(tr("{file} is larger than {megabytes} MB.", { file: file.name, megabytes: UPLOAD_MEGABYTES }));
    }
    /** @type {{ line: string, notes: string[] }} */
    const { line, notes } = await api.call("POST", `${path}/assets/${encodeURIComponent(file.name)}`, file);
    const paragraphs = [...notes, tr("Copy this line into `main.rs`:")].map((it) => make("p", {}, ...withCode(it)));
    return [...paragraphs, make("pre", { className: "to-copy" }, line)];
  } catch (error) {
    return [make("p", { className: "trouble" }, ...withCode(wordsOf(error)))];
  }
}
