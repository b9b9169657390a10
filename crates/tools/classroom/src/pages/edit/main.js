// The editor's page. With `?student=ID` it shows the teacher a student's work, without the name.

import { UNKNOWN_CALLER, statusOf, wordsOf } from "../shared/api.js";
import { nameOfClass } from "../shared/class.js";
import { fill, make, part, withCode } from "../shared/dom.js";
import { joinAndReturn } from "../shared/places.js";
import { keepFresh, redraw } from "../shared/redraw.js";
import { whoseWork } from "../shared/sign_out.js";
import { describeComment } from "../shared/states.js";
import { confirmVisit, isConfirmed } from "../shared/visit.js";
import { bookPage, tr, typeSwitch } from "../shared/words.js";
import { Completion } from "./completion.js";
import { Finder } from "./find.js";
import { showKeys } from "./keys.js";
import { menu } from "./menu.js";
import { Runner } from "./runner.js";
import { saveStatus } from "./save_status.js";
import { teachersButtons } from "./teaching.js";
import { revealFirstChange } from "./versions.js";
import { openWorkspace, watched } from "./workspace.js";

/** @import { Workspace } from "./workspace.js" */

/** In milliseconds. */
const INTERVAL = 2500;

/** @param {string} text */
const paragraphs = (text) => text.split(/\n\s*\n/).map((it) => make("p", {}, ...withCode(it)));

/** @param {import("../shared/types.js").Exercise} exercise */
function showTask({ task, hint }) {
  const hints = make("details", {}, make("summary", {}, tr("Hint")), ...paragraphs(hint));
  const heading = make("summary", {}, tr("Task"));
  fill(part("task"), make("details", { open: !watched }, heading, ...paragraphs(task), hints));
}

/** @param {Workspace} [workspace] */
function wayBack(workspace) {
  const href = bookPage((workspace?.exercise ?? workspace?.crate)?.page?.path ?? "index.html");
  return make("a", { className: "button quiet", href }, `← ${tr("Course")}`);
}

/**
 * @param {Workspace} workspace
 * @param {Runner} runner
 * @param {Finder} finder
 */
function showBar(workspace, runner, finder) {
  const { name, me, crate, exercise, saver } = workspace;
  // A crate's name is the student's own choice, and may give them away.
  document.title = exercise?.title ?? (me ? name : tr("A student's code"));
  fill(
    part("bar"),
    me && wayBack(workspace),
    make("h1", {}, document.title),
    saver && saveStatus(saver),
    make("span", { className: "spacer" }),
    runner.runButton,
    exercise && runner.checkButton,
    ...(me ? [] : [...teachersButtons(workspace), typeSwitch()]),
    menu(workspace, finder),
    nameOfClass(),
    me && whoseWork(me, async () => (saver?.isAtRisk() ? saver.flush() : undefined)),
  );
  if (crate.is_pass) fill(part("notice"), tr("The version that passed is kept as it is."));
}

/**
 * @param {Runner} runner
 * @param {Finder} finder
 */
function watchShortcuts(runner, finder) {
  const [run, find] = [() => runner.run(), () => finder.open()];
  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions = { Enter: run, s: run, f: find, h: find };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const action = (event.ctrlKey || event.metaKey) && !event.altKey && actions[event.key];
    if (!action || document.querySelector("dialog")) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  addEventListener("keydown", onKey, { capture: true });
}

/**
 * Follows the teacher's comment, and what the student saves in another window.
 * @param {Workspace} workspace
 */
function followServer({ api, path, saver }) {
  keepFresh(async () => {
    const now = await api.call("GET", path);
    redraw(part("comment"), now.comment, () => [describeComment(now.comment)]);
    await saver?.catchUp(now);
  }, INTERVAL);
}

async function start() {
  const workspace = await openWorkspace();
  const { api, crate, editor, exercise, saver } = workspace;
  const [runner, finder] = [new Runner(workspace), new Finder(editor)];
  showBar(workspace, runner, finder);
  if (exercise) showTask(exercise);
  watchShortcuts(runner, finder);
  if (watched) {
    await revealFirstChange(workspace);
  } else {
    redraw(part("comment"), crate.comment, () => [describeComment(crate.comment)]);
    followServer(workspace);
  }
  if (saver) showKeys(editor.box, new Completion(editor, await api.call("GET", "names")));
  await (watched && exercise ? runner.check() : runner.run());
}

/** @param {unknown} error */
function complain(error) {
  if (statusOf(error) === UNKNOWN_CALLER && !watched) location.replace(joinAndReturn());
  else fill(part("notice"), make("span", {}, ...withCode(wordsOf(error))), wayBack());
}

if (watched || isConfirmed()) {
  if (!watched) confirmVisit();
  await start().catch(complain);
} else {
  location.replace(joinAndReturn());
}
