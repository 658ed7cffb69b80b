import { find } from "../lib/dom.js";

const box = find("#toast");
let timer = 0;

/**
 * Show a line for as long as it takes to read.
 * @param {string} text
 */
export function toast(text) {
  hide();
  box.textContent = text;
  // As a popover it shows above an open dialog. Older browsers show it by its text alone.
  box.showPopover?.();
  timer = setTimeout(hide, 2500 + 40 * text.length);
}

function hide() {
  clearTimeout(timer);
  if (box.textContent) box.hidePopover?.();
  box.textContent = "";
}
