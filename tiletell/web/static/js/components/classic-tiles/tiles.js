import { element } from "../../lib/dom.js";
import { faceSvg } from "./drawings.js";
import { labelOf, nameOf, namesOf } from "./names.js";

/** @import { Attributes } from "../../lib/dom.js" */

/**
 * With a `click` listener it is a button.
 * @param {string} face
 * @param {Attributes} [attributes]
 */
export function faceTile(face, attributes = {}) {
  const pressable = "click" in attributes;
  const all = {
    ...(pressable ? { type: "button" } : { role: "img", title: nameOf(face) }),
    "aria-label": nameOf(face),
    "data-face": face,
    "data-label": labelOf(face),
    ...attributes,
    class: `tile face ${attributes.class || ""}`,
  };
  return element(pressable ? "button" : "span", all, faceSvg(face));
}

/**
 * @param {string[]} faces
 * @param {Attributes} [attributes]
 */
export function faceRow(faces, attributes = {}) {
  const whole = { class: "tiles", role: "img", "aria-label": namesOf(faces), ...attributes };
  return element("span", whole, ...faces.map((face) => faceTile(face)));
}

/** The rule books write their examples as code: `1m 2m 3m`. */
export function illustrateRules() {
  for (const example of document.querySelectorAll(".prose code")) {
    example.replaceWith(faceRow((example.textContent ?? "").split(/\s+/)));
  }
}
