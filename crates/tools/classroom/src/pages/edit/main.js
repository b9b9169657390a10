// The editor's page. With `?student=ID` it shows the teacher a student's work, without the name.

import { UNKNOWN_CALLER, statusOf, wordsOf } from "../shared/api.js";
import { button, fill, make, part, withCode } from "../shared/dom.js";
import { address, joinAndReturn } from "../shared/places.js";
import { whoseWork } from "../shared/sign_out.js";
import { confirmVisit, isConfirmed } from "../shared/visit.js";
import { bookPage, tr } from "../shared/words.js";
import { showKeys } from "./keys.js";
import { menu } from "./menu.js";
import { Runner } from "./runner.js";
import { saveStatus } from "./save_status.js";
import { revealFirstChange } from "./versions.js";
import { openWorkspace, watched } from "./workspace.js";

/** @import { Workspace } from "./workspace.js" */

/** @param {string} text */
const paragraphs = (text) => text.split(/\n\s*\n/).map((it) => make("p", {}, ...withCode(it)));

/** @param {import("../shared/types.js").Exercise} exercise */
function showTask({ task, hint }) {
  const hints = make("details", {}, make("summary", {}, tr("Hint")), ...paragraphs(hint));
  const heading = make("summary", {}, tr("Task"));
  fill(part("task"), make("details", { open: !watched }, heading, ...paragraphs(task), hints));
}

/** To the page of the book that the student came from, or else to its front. */
function wayBack() {
  const { referrer } = document;
  const href = /\.html$/.test(referrer) && referrer.startsWith(address("")) ? referrer : bookPage("index.html");
  return make("a", { className: "button quiet", href }, `← ${tr("Course")}`);
}

/**
 * @param {Workspace} workspace
 * @param {Runner} runner
 */
function showBar(workspace, runner) {
  const { name, me, isPass, exercise, saver } = workspace;
  // A crate's name is the student's own choice, and may give them away.
  document.title = exercise?.title ?? (me ? name : tr("A student's code"));
  fill(
    part("bar"),
    me && wayBack(),
    make("h1", {}, document.title),
    saver && saveStatus(saver),
    make("span", { className: "spacer" }),
    runner.runButton,
    exercise && runner.checkButton,
    !me && button(tr("Large type"), () => document.documentElement.classList.toggle("projector")),
    menu(workspace),
    me && whoseWork(me, async () => (saver?.isAtRisk() ? saver.flush() : undefined)),
  );
  if (isPass) fill(part("notice"), tr("The version that passed is kept as it is."));
}

/** @param {Runner} runner */
function watchShortcuts(runner) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    runner.run();
  };
  addEventListener("keydown", onKey, { capture: true });
}

async function start() {
  const workspace = await openWorkspace();
  const runner = new Runner(workspace);
  showBar(workspace, runner);
  if (workspace.exercise) showTask(workspace.exercise);
  if (workspace.saver) showKeys(workspace.editor);
  watchShortcuts(runner);
  if (watched) await revealFirstChange(workspace);
  await (watched && workspace.exercise ? runner.check() : runner.run());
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
