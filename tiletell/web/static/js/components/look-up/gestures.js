/**
 * The gestures that open a look-up. The dialog is loaded when one is first used.
 *
 * `data-look-up` opens on a tap or Enter. `data-look-up-held` is for a control whose tap does
 * something else. Both open on a long press, a right click or the L key.
 */

import { errorMessage } from "../../lib/api.js";
import { toast } from "../toast.js";

const EITHER = "[data-look-up], [data-look-up-held]";
/** A press of the first length opens it on release, so that a drag may still begin. */
const HOLD = { untilRelease: 400, untilOpen: 900, pixels: 8 };

/**
 * What a page tells its look-ups.
 * @typedef {object} Setting
 * @property {{dictionary?: string, edition?: number | null, deck?: string | null, extra_tiles?: string}} source
 * @property {number | null} [holder] On one device, whose hand is shown, or -1.
 * @property {boolean} [keepsOnlyIfAsked] Otherwise what is looked up goes into My words.
 * @property {boolean} [isPlaying] A word that is looked up in play is due for review again.
 * @property {string} [alert] What the table is waiting for the player to do.
 */

/** @type {Setting} */
export let setting = { source: {} };

/** @param {Setting} next */
export function setLookUpSetting(next) {
  setting = next;
  dispatchEvent(new Event("look-up-setting"));
}

export function setUpLookUp() {
  let isMouse = true;
  let wasHeld = false;
  /** @param {PointerEvent} event */
  const press = (event) => {
    [isMouse, wasHeld] = [event.pointerType === "mouse", false];
    if (!event.isPrimary || event.button !== 0 || !closest(event, EITHER)) return;
    watchHold(event, () => {
      wasHeld = true;
      open(event);
    });
  };
  /** @param {MouseEvent} event */
  const ignoreEndOfHold = (event) => {
    if (wasHeld && event.detail > 0) event.stopPropagation();
    wasHeld = false;
  };
  addEventListener("pointerdown", press);
  addEventListener("click", ignoreEndOfHold, true);
  addEventListener("click", (event) => {
    if (closest(event, EITHER)?.dataset.lookUp) open(event);
  });
  addEventListener("contextmenu", (event) => {
    if (!closest(event, EITHER)) return;
    event.preventDefault();
    // A finger's long press sends this too.
    if (isMouse) open(event);
  });
  document.addEventListener("keydown", (event) => {
    isMouse = true;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isPress = ["Enter", " "].includes(event.key) && !closest(event, "button");
    const isLookUp = isPress || event.key.toLowerCase() === "l";
    if (isLookUp && closest(event, EITHER)) {
      event.preventDefault();
      open(event);
    } else {
      moveAmongTiles(event);
    }
  });
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function closest({ target }, selector) {
  const found = target instanceof Element && target.closest(selector);
  return found instanceof HTMLElement ? found : null;
}

/**
 * @param {PointerEvent} start
 * @param {() => void} then
 */
function watchHold(start, then) {
  const listeners = new AbortController();
  const node = closest(start, EITHER);
  const timers = [setTimeout(() => node?.classList.add("long-pressed"), HOLD.untilRelease)];
  if (start.pointerType !== "mouse") timers.push(setTimeout(() => end(true), HOLD.untilOpen));

  /** @param {boolean} opens */
  function end(opens) {
    listeners.abort();
    timers.forEach(clearTimeout);
    node?.classList.remove("long-pressed");
    if (!opens) return;
    // This ends the drag that the same press has begun.
    dispatchEvent(new PointerEvent("pointercancel"));
    then();
  }

  /** @param {PointerEvent} event */
  const move = ({ x, y }) => Math.hypot(x - start.x, y - start.y) >= HOLD.pixels && end(false);
  /** @param {PointerEvent} event */
  const release = ({ timeStamp }) => end(timeStamp - start.timeStamp >= HOLD.untilRelease);
  addEventListener("pointermove", move, listeners);
  addEventListener("pointerup", release, listeners);
  addEventListener("pointercancel", () => end(false), listeners);
}

/**
 * Loose tiles share one Tab stop. An arrow key goes from it to the newest, and then among them.
 * @param {KeyboardEvent} event
 */
function moveAmongTiles(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1, Enter: 1 }[event.key];
  const tiles = [...(closest(event, "[data-loose]")?.querySelectorAll("[data-look-up]") ?? [])];
  if (!step || tiles.length === 0) return;
  event.preventDefault();
  const place = tiles.indexOf(/** @type {Element} */ (event.target));
  const next = tiles[place < 0 ? tiles.length - 1 : place + step];
  if (next instanceof HTMLElement) next.focus();
}

/** @param {Event} event */
async function open(event) {
  const node = closest(event, EITHER);
  const { lookUp, lookUpHeld, facesLaid: faces = "" } = node?.dataset ?? {};
  const pressed = closest(event, ".tiles > .tile");
  const place = node && pressed ? [...node.children].indexOf(pressed) : -1;
  const { holder } = setting;
  try {
    const { showLookUp } = await import("./dialog.js");
    // The device may have changed hands while the script was loading.
    if (holder === setting.holder) showLookUp({ text: lookUp ?? lookUpHeld ?? "", faces, place });
  } catch (failure) {
    toast(errorMessage(failure));
  }
}
