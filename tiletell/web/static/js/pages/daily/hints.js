/** A puzzle's hints: the shape of one solution, then each phrase's tiles and its order. */

import { _ } from "../../lib/translate.js";

/** @typedef {{text: string, marks?: string, arranges?: string[]}} PuzzleHint */

/**
 * @param {string[]} solution
 * @returns {PuzzleHint[]}
 */
export function hintsFor(solution) {
  const shape = solution.map((phrase) => [...phrase].length).join(" + ");
  const steps = solution.flatMap((phrase, index) => {
    const isLast = index === solution.length - 1;
    const order = { text: _("Here it is, in order."), arranges: solution.slice(0, index + 1) };
    const tiles = { text: _("One phrase uses the marked tiles."), marks: phrase };
    return isLast ? [order] : [tiles, order];
  });
  return [{ text: _("One way to split them is {shape}.", { shape }) }, ...steps];
}
