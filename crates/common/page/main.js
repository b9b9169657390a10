// Starts the player. The game, the lab and every word on the page are Rust's. These scripts only
// lend it the browser.
//
// The page is one file, so `cargo course share` puts each script in its import map, under `player/`.

import { canvasImports, prepareCanvas } from "player/canvas.js";
import { controlImports, watchControls } from "player/controls.js";
import { element, modes } from "player/elements.js";
import { fileImports, watchFiles } from "player/files.js";
import { imageImports } from "player/images.js";
import { findLayout, useLayout, watchKeyboard } from "player/keyboard.js";
import { linkImports, watchLink } from "player/links.js";
import { startLoop } from "player/loop.js";
import { momentLeft, watchForUse } from "player/moments.js";
import { outputImports } from "player/output.js";
import { padImports, watchPads } from "player/pads.js";
import { tellParent } from "player/parent.js";
import { watchPointer } from "player/pointer.js";
import { findProgram } from "player/program.js";
import { roomImports, watchRoom } from "player/room.js";
import { loadRust, runMain } from "player/rust.js";
import { soundImports, watchForConsent } from "player/sound.js";
import { watchdogImports } from "player/watchdog.js";

async function startPlayer() {
  const imports = {
    ...canvasImports,
    ...controlImports,
    ...fileImports,
    ...imageImports,
    ...linkImports,
    ...outputImports,
    ...padImports,
    ...roomImports,
    ...soundImports,
    ...watchdogImports,
  };
  const [layout, { module, link }] = await Promise.all([findLayout(), findProgram(), prepareCanvas()]);
  await loadRust(module, imports);
  runMain(new URLSearchParams(link).get("lang") ?? navigator.language);
  useLayout(layout);

  watchRoom();
  watchLink(momentLeft() || link);
  watchControls();
  watchFiles();
  watchForConsent();
  watchForUse();
  watchKeyboard();
  watchPads();
  watchPointer();
  startLoop();
}

/** @param {unknown} error */
function sayWhatIsNeeded(error) {
  element("needs", HTMLElement).append(` (${error})`);
  modes.remove("has-scripts");
}

startPlayer()
  .catch(sayWhatIsNeeded)
  .finally(() => {
    modes.remove("loading");
    tellParent({ type: "started" });
  });
