/**
 * Animates tiles from their old position to their new one.
 *
 * `data-motion` names a thing across redraws. One that is new arrives from the element whose
 * `data-motion` or `data-anchor` is its `data-from`. One with `data-slides` also slides when it moves.
 */

import { findAll } from "./dom.js";

const TIMING = { duration: 220, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const LONGEST_FRAME = 100;
const COUNTING_MILLISECONDS = 900;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The copy that is moving in an element's place. @type {Map<HTMLElement, HTMLElement>} */
const copies = new Map();

/** Once the next frame is drawn. A hidden page draws none, so it does not wait long. */
export function afterFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME);
  });
}

/**
 * @param {() => void} draw
 * @param {string} [from] Where new things arrive from, in place of their own `data-from`.
 */
export function withMotion(draw, from) {
  const before = reducedMotion.matches ? new Map() : places();
  draw();
  for (const [node, copy] of copies) if (!node.isConnected) copy.remove();
  if (before.size === 0) return;
  // All are measured before any moves, or each would cost a layout of its own.
  const after = findAll("[data-motion]").map((node) => ({
    node,
    now: node.getBoundingClientRect(),
    tileWidth: (node.querySelector(".tile") ?? node).getBoundingClientRect().width,
  }));
  for (const { node, now, tileWidth } of after) {
    const was = before.get(node.dataset.motion ?? "");
    const origin = before.get(from ?? node.dataset.from ?? "");
    if (now.width === 0) continue;
    // The page may have moved under a copy that is on its way.
    const copy = copies.get(node);
    if (copy) putAt(copy, now, tileWidth);
    if (was && "slides" in node.dataset) slide(node, was, now);
    else if (!was && origin) moveCopy(node, origin, now, tileWidth);
  }
}

/**
 * Counts a number up from zero. Its text is the final one throughout; the style shows the count.
 * @param {HTMLElement} node
 * @param {number} to
 * @param {number} delay In milliseconds.
 */
export function countUp(node, to, delay) {
  if (reducedMotion.matches || to <= 0) return node;
  const start = performance.now() + delay;
  const step = () => {
    const share = Math.max(0, (performance.now() - start) / COUNTING_MILLISECONDS);
    node.dataset.count = String(Math.floor(to * share));
    if (share < 1) requestAnimationFrame(step);
    else delete node.dataset.count;
  };
  step();
  return node;
}

/** @returns {Map<string, DOMRect>} */
function places() {
  const found = new Map();
  for (const node of findAll("[data-motion], [data-anchor]")) {
    const place = node.getBoundingClientRect();
    if (place.width > 0) found.set(node.dataset.motion ?? node.dataset.anchor, place);
  }
  return found;
}

/**
 * @param {HTMLElement} node
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function slide(node, from, to) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  if (Math.hypot(x, y) < 1) return null;
  // It may cross a button, and must not take a tap meant for that.
  node.animate({ pointerEvents: ["none", "none"] }, TIMING);
  return node.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, TIMING);
}

/**
 * @param {HTMLElement} copy
 * @param {DOMRect} place
 * @param {number} tileWidth
 */
function putAt(copy, { x, y }, tileWidth) {
  copy.style.cssText = `left: ${x}px; top: ${y}px; --tile: ${tileWidth}px`;
}

/**
 * A copy is animated, because the real element's container could clip it.
 * @param {HTMLElement} node
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} tileWidth
 */
function moveCopy(node, from, to, tileWidth) {
  const copy = /** @type {HTMLElement} */ (node.cloneNode(true));
  copy.removeAttribute("data-motion");
  copy.inert = true;
  copy.classList.add("moving-copy");
  putAt(copy, to, tileWidth);
  copies.set(node, copy);
  document.body.append(copy);
  node.animate({ opacity: [0, 0] }, TIMING);
  const removeCopy = () => {
    copies.delete(node);
    copy.remove();
  };
  Promise.resolve(slide(copy, from, to)?.finished).then(removeCopy, removeCopy);
}
