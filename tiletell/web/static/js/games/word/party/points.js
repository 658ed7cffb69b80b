import { BLANK } from "../../../lib/chinese-script.js";

/**
 * What these phrases score, by the table that the server sends.
 * @param {import("../types.js").WordView} view
 * @param {import("api-types").Part[]} parts
 */
export function pointsFor({ table }, parts) {
  const lengths = parts.map(({ tiles }) => [...tiles].filter((tile) => tile !== BLANK).length);
  return lengths.reduce((sum, length) => sum + table.phrase_points[length], 0);
}
