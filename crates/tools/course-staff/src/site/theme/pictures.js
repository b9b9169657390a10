// For a reader who asks for reduced motion, a moving picture is still until it is clicked.

"use strict";
{
  /** @param {HTMLImageElement} picture */
  const holdStill = async (picture) => {
    const zoomer = picture.closest("label") ?? picture;
    const canvas = document.createElement("canvas");
    const button = Object.assign(document.createElement("button"), { className: "still" });
    button.setAttribute("aria-label", picture.alt);
    button.append(canvas);
    button.addEventListener("click", () => button.replaceWith(zoomer));
    zoomer.replaceWith(button);

    await picture.decode().catch(console.warn);
    Object.assign(canvas, { width: picture.naturalWidth, height: picture.naturalHeight });
    // Of a GIF, this draws the first picture.
    if (picture.naturalWidth) canvas.getContext("2d")?.drawImage(picture, 0, 0);
  };

  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    for (const picture of document.querySelectorAll("img")) {
      if (picture.matches('main [src$=".gif"]:not(.img-wrapper *)')) holdStill(picture);
    }
  }
}
