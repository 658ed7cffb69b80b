/** Moves the player's own discard to the pool as soon as it is sent. */

import { sleep } from "../../lib/api.js";
import { afterFrame, withMotion } from "../../lib/motion.js";
import { isPlaying } from "../seat.js";
import { drawPool } from "./felt.js";
import { withPendingDiscard } from "./pending-discard.js";

/** @import { Seat } from "../seat.js" */
/** @import { View } from "api-types" */

const AFTER_A_FRAME = 20;

/**
 * The first frame after the tap only moves the tile, which takes less than half as long as
 * drawing the whole table. The table is drawn after that frame, and again if the discard is refused.
 */
export class DiscardPreview {
  /** Until the first frame is shown, no view is drawn, since that would delay it. */
  isStarting = false;

  /**
   * @param {Seat} seat
   * @param {Parameters<typeof drawPool>[1]} tile
   * @param {() => string} chosenId The `data-motion` of the tile that the player chose.
   * @param {(view: View) => void} drawTable
   */
  constructor(seat, tile, chosenId, drawTable) {
    const draw = () => {
      if (!this.isStarting && seat.view && isPlaying(seat.view)) drawTable(seat.view);
    };
    seat.addEventListener("refused", draw);
    seat.addEventListener("answering", async () => {
      const view = seat.view && withPendingDiscard(seat.view, seat.answer);
      if (!view?.pending) return;
      const chosen = document.querySelector(`[data-motion="${chosenId()}"]`);
      this.isStarting = true;
      withMotion(() => {
        chosen?.classList.add("leaving");
        drawPool(view, tile, chosenId());
      });
      await afterFrame();
      await sleep(AFTER_A_FRAME);
      chosen?.classList.remove("leaving");
      this.isStarting = false;
      draw();
    });
  }
}
