// Gives the canvas one pixel for each of the display's, so that it is sharp.

import { element, picture } from "player/elements.js";
import { wake } from "player/loop.js";
import { rust } from "player/rust.js";

const stage = element("stage", HTMLElement);
let room = { width: 1, height: 1, ratio: 1 };

function measureRoom() {
  const { width, height } = stage.getBoundingClientRect();
  room = { width, height, ratio: devicePixelRatio };
  rust.set_room(width, height, room.ratio);
  wake();
}

export function watchRoom() {
  new ResizeObserver(measureRoom).observe(stage);
  // Moving to another display changes the ratio, and nothing else.
  const watchRatio = () => {
    measureRoom();
    const same = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    same.addEventListener("change", watchRatio, { once: true });
  };
  watchRatio();
}

export const roomImports = {
  /**
   * Puts the canvas in the middle of the stage, on whole pixels of the display.
   * @type {(width: number, height: number) => void}
   */
  size_canvas(width, height) {
    const { ratio } = room;
    if (picture.width !== width || picture.height !== height) {
      Object.assign(picture, { width, height });
    }
    Object.assign(picture.style, {
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
      left: `${Math.floor((room.width * ratio - width) / 2) / ratio}px`,
      top: `${Math.floor((room.height * ratio - height) / 2) / ratio}px`,
    });
  },
};
