// Run and Check.

import { wordsOf } from "../shared/api.js";
import { button, make } from "../shared/dom.js";
import { address } from "../shared/places.js";
import { tr } from "../shared/words.js";
import { Game } from "./game.js";
import { addPrinted, clearPrinted, describeMessages, describeVerdict, headline, showResult } from "./output.js";

/** @import { Build, Exercise, Moment, Verdict } from "../shared/types.js" */

export class Runner {
  runButton = button(`▶ ${tr("Run")}`, () => this.run().then(() => this.#game.focus()), "primary");
  checkButton = button(tr("Check"), () => this.check());

  #game = new Game((news) => this.#hear(news));
  /** @type {(() => Promise<void>) | undefined} */
  #waiting;
  #isBusy = false;
  /** While a verdict's own replay opens, its panic or endless loop is no news. */
  #isShowingVerdict = false;

  /** @param {import("./workspace.js").Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    this.runButton.title = "Ctrl+Enter";
  }

  run() {
    return this.#oneAtATime(async () => {
      const { api, path } = this.workspace;
      /** @type {Build} */
      const build = await api.call("POST", `${path}/build`);
      this.#showBuild(build);
      await this.#play(build);
    });
  }

  check() {
    return this.#oneAtATime(async () => {
      const { api, path, exercise, next } = this.workspace;
      /** @type {Verdict} */
      const verdict = await api.call("POST", `${path}/check/${exercise?.name}`);
      this.#showBuild(verdict);
      if (!verdict.ok) return;
      showResult(...describeVerdict(verdict), verdict.result === "pass" && next && linkTo(next));
      this.#isShowingVerdict = verdict.moment !== undefined;
      await this.#play(verdict, verdict.moment);
    });
  }

  /** @param {Build} build */
  #showBuild({ ok, messages }) {
    const { editor } = this.workspace;
    editor.mark(messages);
    const described = describeMessages(messages, (message) => editor.goTo(message));
    const running = make("p", { className: "faint" }, tr("It compiles. Click the game to play it."));
    showResult(ok ? running : headline("broken", `! ${tr("Does not compile")}`), ...described);
    if (!ok && messages[0]) editor.reveal(messages[0].file, messages[0].line);
  }

  /**
   * @param {Build} build
   * @param {Moment} [moment]
   */
  async #play({ module }, moment) {
    if (!module) return;
    const bytes = await (await this.workspace.api.file(module)).arrayBuffer();
    clearPrinted();
    await this.#game.play(bytes, moment);
  }

  /** @param {import("./game.js").News} news */
  #hear({ type, text = "" }) {
    if (type === "print") addPrinted(String(text));
    if (this.#isShowingVerdict) return;
    if (type === "panic") showResult(headline("failing", tr("Your program panics.")), make("pre", {}, String(text)));
    if (type === "hung") {
      showResult(headline("failing", tr("It was stopped. Look for a loop that never ends.")));
    }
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
        await next();
      } catch (error) {
        showResult(headline("broken", wordsOf(error)));
      }
      this.#isShowingVerdict = false;
    }
    this.#setBusy(false);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    document.body.ariaBusy = String(isBusy);
  }
}

/** @param {Exercise} exercise */
function linkTo({ crate, title }) {
  const href = address(`edit/${crate}`);
  return make("p", {}, make("a", { className: "button primary", href }, tr("Next: {title}", { title })));
}
