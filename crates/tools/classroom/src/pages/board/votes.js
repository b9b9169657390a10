// The class's answers to the predictions, without names.

import { askTo } from "../shared/dialogs.js";
import { button, make } from "../shared/dom.js";
import { redraw } from "../shared/redraw.js";
import { bookPage, tr } from "../shared/words.js";

/** @type {Map<string, Promise<string>>} */
const questions = new Map();
/** The predictions whose answers the teacher has chosen to show. */
const revealed = new Set();

/**
 * From the book itself: a student's page says only which prediction it is.
 * @param {string} prediction A page and a number, as in `lessons/3-turtle-jump/1`.
 */
async function readQuestion(prediction) {
  const cut = prediction.lastIndexOf("/");
  const html = await (await fetch(bookPage(`${prediction.slice(0, cut)}.html`))).text();
  const all = new DOMParser().parseFromString(html, "text/html").querySelectorAll(".prediction");
  return all[Number(prediction.slice(cut + 1)) - 1]?.textContent ?? prediction;
}

/** @param {string} prediction */
function question(prediction) {
  const heading = make("h2");
  const words = questions.get(prediction) ?? readQuestion(prediction).catch(() => prediction);
  questions.set(prediction, words);
  words.then((text) => heading.append(text));
  return heading;
}

/**
 * @param {import("../shared/api.js").Api} api
 * @param {() => Promise<void>} refresh
 * @returns {import("./main.js").View}
 */
export function votesView(api, refresh) {
  const element = make("section", { id: "votes" });

  /** @param {import("../shared/types.js").Vote} vote */
  function drawVote({ prediction, answers }) {
    const total = answers.reduce((sum, [, count]) => sum + count, 0);
    const rows = answers.map(([words, value]) =>
      make("li", {}, make("span", {}, words), make("progress", { max: total, value }), String(value)),
    );
    const summary = make("summary", {}, tr("Answers: {total}", { total }));
    const box = make("details", { open: revealed.has(prediction) }, summary, make("ul", { className: "rows" }, ...rows));
    box.ontoggle = () => (box.open ? revealed.add(prediction) : revealed.delete(prediction));
    const clear = () => api.call("DELETE", `votes/${prediction}`).then(refresh);
    const confirm = () => askTo(tr("Delete these answers"), tr("Delete"), clear);
    box.append(button(tr("Delete these answers"), confirm, "quiet"));
    return make("article", {}, question(prediction), box);
  }

  const none = tr("There are no votes yet. Students answer in the box under each prediction in the lessons.");
  return {
    element,
    update: ({ votes }) => redraw(element, votes, () => (votes.length > 0 ? votes.map(drawVote) : [make("p", {}, none)])),
  };
}
