/** Reordering the `data-piece` elements of a region, by dragging or with Shift and an arrow key. */

const DRAG_THRESHOLD = 8;

/**
 * @param {HTMLElement} region
 * @param {(piece: string, index: number) => void} move
 * @param {(piece: string, y: number) => boolean} [takeOut] True if a drop at this height used it.
 */
export function allowReordering(region, move, takeOut = () => false) {
  const pieces = () =>
    [...region.querySelectorAll("[data-piece]")].filter((node) => node instanceof HTMLElement);

  /** @param {Event} event */
  const pieceAt = (event) =>
    pieces().find((node) => event.target instanceof Node && node.contains(event.target));

  region.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const piece = pieceAt(event);
    if (!step || !piece) return;
    event.preventDefault();
    const index = pieces().indexOf(piece) + step;
    const neighbour = pieces()[index];
    if (!neighbour) return;
    if (event.shiftKey) move(piece.dataset.piece ?? "", index);
    else (neighbour.querySelector("button") ?? neighbour).focus();
  });

  region.addEventListener("pointerdown", (event) => {
    const id = pieceAt(event)?.dataset.piece;
    if (id && event.isPrimary && event.button === 0) drag(event, id, pieces, move, takeOut);
  });
}

/**
 * @param {PointerEvent} start
 * @param {string} id
 * @param {() => HTMLElement[]} pieces Looked up afresh, since a draw may rebuild them in mid-drag.
 * @param {(piece: string, index: number) => void} move
 * @param {(piece: string, y: number) => boolean} takeOut
 */
function drag(start, id, pieces, move, takeOut) {
  const listeners = new AbortController();
  const centres = pieces().map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  let target = -1;

  /** @param {PointerEvent} event */
  function onMove(event) {
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (target < 0 && Math.hypot(x, y) < DRAG_THRESHOLD) return;
    const distances = centres.map((at) => Math.hypot(at.x - event.clientX, at.y - event.clientY));
    target = distances.indexOf(Math.min(...distances));
    pieces().forEach((node, index) => {
      const held = node.dataset.piece === id;
      node.classList.toggle("dragged", held);
      node.classList.toggle("drop-target", !held && index === target);
      if (held) node.style.translate = `${x}px ${y}px`;
    });
  }

  /** @param {PointerEvent} event */
  function drop(event) {
    listeners.abort();
    const from = pieces().findIndex((node) => node.dataset.piece === id);
    const isDrop = event.type === "pointerup" && target >= 0;
    if (isDrop && takeOut(id, event.clientY)) {
      ignoreNextClick();
    } else if (isDrop && target !== from) {
      // A finger that slid a little and stayed on its tile meant a tap.
      ignoreNextClick();
      move(id, target);
    }
    for (const node of pieces()) {
      node.classList.remove("dragged", "drop-target");
      node.style.translate = "";
    }
  }

  addEventListener("pointermove", onMove, listeners);
  addEventListener("pointerup", drop, listeners);
  addEventListener("pointercancel", drop, listeners);
}

function ignoreNextClick() {
  const listener = new AbortController();
  addEventListener("click", (event) => event.stopPropagation(), {
    capture: true,
    signal: listener.signal,
  });
  setTimeout(() => listener.abort());
}
