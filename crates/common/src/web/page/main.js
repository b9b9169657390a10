// Starts the player. The game, the lab and every word on the page are Rust's. These scripts only
// lend it the browser.
//
// The page is one file, so `cargo course share` puts each script in its import map, under `player/`.

import { canvasImports, prepareCanvas } from "player/canvas.js";
import { controlImports, watchControls } from "player/controls.js";
import { element } from "player/elements.js";
import { fileImports, watchFiles } from "player/files.js";
import { imageImports } from "player/images.js";
import { watchKeyboard } from "player/keyboard.js";
import { linkImports, watchLink } from "player/links.js";
import { startLoop } from "player/loop.js";
import { padImports, watchPads } from "player/pads.js";
import { watchPointer } from "player/pointer.js";
import { roomImports, watchRoom } from "player/room.js";
import { loadRust, rust } from "player/rust.js";
import { soundImports, watchForConsent } from "player/sound.js";

async function startPlayer() {
  const imports = {
    ...canvasImports,
    ...controlImports,
    ...fileImports,
    ...imageImports,
    ...linkImports,
    ...padImports,
    ...roomImports,
    ...soundImports,
  };
  await Promise.all([loadRust(imports), prepareCanvas()]);
  rust.main(0, 0);

  watchRoom();
  watchLink();
  watchControls();
  watchFiles();
  watchForConsent();
  watchKeyboard();
  watchPads();
  watchPointer();
  startLoop();
}

startPlayer().catch((error) => {
  const needs = element("needs", HTMLElement);
  needs.append(` (${error})`);
  needs.hidden = false;
});
