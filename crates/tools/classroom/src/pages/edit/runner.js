// Run and Check.

import { wordsOf } from "../shared/api.js";
import { button, make, part } from "../shared/dom.js";
import { Game } from "../shared/game.js";
import { address } from "../shared/places.js";
import { bookPage, tr } from "../shared/words.js";
import { Modules } from "./modules.js";
import { addPrinted, clearPrinted, describeMessages, describeVerdict, headline, markAsOld, showResult } from "./output.js";

/** @import { Build, Exercise, Message, Moment, Verdict } from "../shared/types.js" */

export class Runner {
  runButton = button(`▶ ${tr("Run")}`, () => this.run(true), "primary");
  checkButton = button(tr("Check"), () => this.check());

  #game = new Game(part("game"), (news) => this.#hear(news));
  /** @type {(() => Promise<void>) | undefined} */
  #waiting;
  #isBusy = false;
  /** Whether the code has changed since it was last sent to the compiler. */
  #isOld = false;
  /** @type {string | undefined} While the game shows a check's replay, the student's own run. */
  #ownRun;

  /** @param {import("./workspace.js").Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    this.modules = new Modules(workspace.api);
    this.runButton.title = "Ctrl+Enter";
    workspace.editor.addEventListener("change", () => {
      this.#isOld = true;
      if (!this.#isBusy) markAsOld();
    });
  }

  run(thenPlay = false) {
    return this.#oneAtATime(async () => {
      const { api, path } = this.workspace;
      /** @type {Build} */
      const build = await api.call("POST", `${path}/build`);
      this.#showBuild(build);
      await this.#play(build);
      if (build.ok && thenPlay && !this.#isOld) this.#game.focus();
    });
  }

  check() {
    return this.#oneAtATime(async () => {
      const { api, path, exercise, next } = this.workspace;
      /** @type {Verdict} */
      const verdict = await api.call("POST", `${path}/check/${exercise?.name}`);
      this.#showBuild(verdict);
      if (!verdict.ok) return;
      const mistakes = describeMessages(verdict.messages.filter((it) => it.advice), (message) => this.#goTo(message));
      showResult(...describeVerdict(verdict), ...(verdict.result === "pass" ? [next && linkTo(next, exercise)] : mistakes));
      if (verdict.result === "panics") this.#markPanic(verdict.why);
      await this.#play(verdict, verdict.moment);
    });
  }

  /** @param {Build} build */
  #showBuild({ ok, messages }) {
    const described = describeMessages(messages, (message) => this.#goTo(message));
    const running = make("p", { className: "faint" }, tr("It compiles. Click or tap the game to play it. To see it from its start, press Restart."));
    showResult(ok ? running : headline("broken", `! ${tr("Does not compile")}`), ...described);
    if (this.#isOld) return;
    this.workspace.editor.mark(messages);
    if (!ok && messages[0]) this.#goTo(messages[0]);
  }

  /** @param {Message} message */
  #goTo(message) {
    this.workspace.editor.reveal(message);
    if (!document.querySelector("dialog")) this.workspace.editor.box.focus();
  }

  /** @param {string} report */
  #markPanic(report) {
    const [, path, line, column] = [...report.matchAll(/(?<![\w/\\])(src[/\\]\S+?\.rs):(\d+):(\d+)/g)].at(-1) ?? [];
    if (!path || this.#isOld) return;
    const place = { file: path.replaceAll("\\", "/"), line: Number(line), column: Number(column) };
    this.workspace.editor.mark([/** @type {Message} */ ({ level: "error", ...place })]);
    this.workspace.editor.reveal(place);
  }

  /**
   * @param {Build} build
   * @param {Moment} [moment] Without one, the student's own run continues.
   */
  async #play({ module }, moment) {
    if (!module) return;
    const bytes = await this.modules.fetch(module);
    const ownRun = this.#ownRun ?? ((await this.#game.handover()) || "lab");
    this.#ownRun = moment && ownRun;
    clearPrinted();
    await this.#game.play(bytes, moment ? `lab&at=${moment.frame}&replay=${encodeURIComponent(moment.replay)}` : ownRun);
  }

  /** @param {import("../shared/game.js").News} news */
  #hear({ type, text = "" }) {
    if (type === "print") addPrinted(String(text));
    if (type === "run") this.run();
    // The verdict has already said what goes wrong in its replay.
    if (this.#ownRun || !["panic", "hung"].includes(type)) return;
    if (type === "hung") showResult(headline("failing", tr("It was stopped. Look for a loop that never ends.")));
    else showResult(headline("failing", tr("Your program panics.")), make("pre", {}, String(text)));
    this.#markPanic(String(text));
  }

  /**
   * The work is saved before anything runs. What is asked for in the meantime comes next.
   * @param {() => Promise<void>} action
   */
  async #oneAtATime(action) {
    this.#waiting = action;
    if (this.#isBusy) return;
    this.#setBusy(true);
    while (this.#waiting) {
      const next = this.#waiting;
      this.#waiting = undefined;
      showResult(make("p", { className: "faint" }, tr("Compiling…")));
      this.#game.prepare();
      try {
        await this.workspace.saver?.flush();
        this.#isOld = false;
        await next();
        if (this.#isOld) markAsOld();
      } catch (error) {
        this.#game.cancel();
        showResult(headline("broken", wordsOf(error)));
      }
    }
    this.#setBusy(false);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    document.body.ariaBusy = String(isBusy);
  }
}

/**
 * An exercise of another lesson is reached through that lesson's page.
 * @param {Exercise} next
 * @param {Exercise} [done]
 */
function linkTo(next, done) {
  const page = next.page?.path !== done?.page?.path && next.page;
  const [href, title] = page ? [bookPage(page.path), page.title] : [address(`edit/${next.crate}`), next.title];
  return make("p", {}, make("a", { className: "button primary", href }, tr("Next: {title}", { title })));
}
