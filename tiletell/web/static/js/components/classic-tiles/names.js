/** What the classic faces are called, and the label in the corner of each. */

import { _, language, listOf } from "../../lib/translate.js";
import { NUMERALS } from "./drawings.js";

/** @type {Record<string, [name: string, label: string]>} */
const UNSUITED = {
  E: [_("East wind"), "E"],
  S: [_("South wind"), "S"],
  W: [_("West wind"), "W"],
  N: [_("North wind"), "N"],
  C: [_("red dragon"), "R"],
  F: [_("green dragon"), "G"],
  P: [_("white dragon"), "Wh"],
  f1: [_("plum flower"), "Fl"],
  f2: [_("orchid flower"), "Fl"],
  f3: [_("bamboo flower"), "Fl"],
  f4: [_("chrysanthemum flower"), "Fl"],
  j1: [_("spring season"), "Se"],
  j2: [_("summer season"), "Se"],
  j3: [_("autumn season"), "Se"],
  j4: [_("winter season"), "Se"],
};

/** @param {string} face */
export function nameOf(face) {
  if (face in UNSUITED) return UNSUITED[face][0];
  const number = language === "en" ? face[0] : NUMERALS[Number(face[0]) - 1];
  if (face[1] === "m") return _("{number} of characters", { number });
  return face[1] === "p" ? _("{number} of dots", { number }) : _("{number} of bamboo", { number });
}

/** @param {string[]} faces */
export function namesOf(faces) {
  return listOf(faces.map(nameOf));
}

/** @param {string} face */
export function labelOf(face) {
  return UNSUITED[face]?.[1] ?? face[0];
}
