// Starts the player. The game, the lab and every word on the page are Rust's. These scripts only
// lend it the browser.
//
// `cargo course share` joins them into one, this one last, and leaves out the `import` lines. So
// keep each of those on one line, give no two files the same name for different things, and use
// nothing but elements.js until a function is called.

import { canvasImports, prepareCanvas } from "./canvas.js";
import { controlImports, watchControls } from "./controls.js";
import { element } from "./elements.js";
import { fileImports, watchFiles } from "./files.js";
import { imageImports } from "./images.js";
import { watchKeyboard } from "./keyboard.js";
import { linkImports, watchLink } from "./links.js";
import { startLoop } from "./loop.js";
import { padImports, watchPads } from "./pads.js";
import { watchPointer } from "./pointer.js";
import { roomImports, watchRoom } from "./room.js";
import { loadRust, rust } from "./rust.js";
import { soundImports, watchForConsent } from "./sound.js";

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
