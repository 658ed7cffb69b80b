/** A deal has up to ninety discards, so they shrink as the pool fills. */

import { find } from "../../../lib/dom.js";

/** Tile widths in pixels, and a tile's height with its thickness, in widths. */
const [NARROWEST, WIDEST] = [18, 40];
const TILE_HEIGHT = 1.28;

/** Gives the styles `--fitted`: the widest tile at which every discard shows. */
export function fitDiscards() {
  const region = find("#discards");
  let space = { width: 0, height: 0, gap: 0 };

  function fit() {
    const { width, height, gap } = space;
    let tile = WIDEST;
    for (; tile > NARROWEST; tile -= 1) {
      const rows = Math.ceil(region.childElementCount / Math.floor((width + gap) / (tile + gap)));
      if (rows * (tile * TILE_HEIGHT + gap) - gap <= height) break;
    }
    region.style.setProperty("--fitted", `${tile}px`);
  }

  new MutationObserver(fit).observe(region, { childList: true });
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    space = { width, height, gap: Number.parseFloat(getComputedStyle(region).rowGap) };
    fit();
  }).observe(region);
}
