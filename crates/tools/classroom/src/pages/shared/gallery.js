// The games that the teacher shows to the class.

import { reporting, showDialog } from "./dialogs.js";
import { button, make } from "./dom.js";
import { Game } from "./game.js";
import { tr } from "./words.js";

/** @import { Api } from "./api.js" */
/** @typedef {import("./types.js").Game} Exhibit */

/**
 * @param {Api} api
 * @param {Exhibit} exhibit
 */
async function play(api, { title, module }) {
  const place = make("div", { id: "game" });
  const dialog = showDialog(title, place);
  // Nothing that somebody else's game says is acted on.
  const game = new Game(place, () => {});
  dialog.addEventListener("close", () => game.close());
  game.prepare();
  const bytes = await (await api.file(module)).arrayBuffer();
  if (dialog.open) await game.play(bytes, "").catch((error) => dialog.open && Promise.reject(error));
  game.focus();
}

/**
 * @param {Api} api
 * @param {Exhibit[]} games
 * @param {(game: Exhibit) => HTMLElement} [more] For the end of a game's row.
 */
export function gallery(api, games, more) {
  const rows = games.map((game) => {
    const label = make("span", { translate: false }, [game.title, game.name].filter(Boolean).join(" · "));
    return make("li", {}, label, button(tr("Play"), reporting(() => play(api, game))), more?.(game));
  });
  return rows.length > 0 && make("section", {}, make("h2", {}, tr("Gallery")), make("ul", { className: "rows" }, ...rows));
}
