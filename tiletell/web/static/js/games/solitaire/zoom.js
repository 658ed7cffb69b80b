/** A board that would be too small to tap can be enlarged, and scrolled. */

import { find } from "../../lib/dom.js";

/** Tile widths, in pixels. */
const TOO_SMALL = 28;
const EASY_TO_TAP = 44;

const [frame, toggle] = [find("#frame"), find("#zoom")];

export function setUpZoom() {
  toggle.addEventListener("click", () => zoom(!frame.classList.contains("zoomed")));
  // Turning a phone changes its width. A message or the address bar changes only its height.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) chooseZoom();
    width = innerWidth;
  });
}

/** @returns {boolean} Whether the board is now larger than the screen. */
export function chooseZoom() {
  zoom(false);
  const fitted =
    find("#board").querySelector(".free")?.getBoundingClientRect().width || EASY_TO_TAP;
  toggle.hidden = fitted >= EASY_TO_TAP;
  zoom(fitted < TOO_SMALL);
  return fitted < TOO_SMALL;
}

/** @param {boolean} on */
function zoom(on) {
  frame.classList.toggle("zoomed", on);
  toggle.setAttribute("aria-pressed", String(on));
  frame.scrollTo(
    (frame.scrollWidth - frame.clientWidth) / 2,
    (frame.scrollHeight - frame.clientHeight) / 2,
  );
}
