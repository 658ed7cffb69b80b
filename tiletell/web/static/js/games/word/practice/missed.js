/** After a practice round: a win or a phrase that the player let pass. */

import { tileRow } from "../../../components/tiles.js";
import { call } from "../../../lib/api.js";
import { element } from "../../../lib/dom.js";
import { _ } from "../../../lib/translate.js";

/** @param {import("../types.js").WordView} view */
export function missedSection({ code, round }) {
  const section = element("section", { class: "missed", hidden: true });
  // If the request fails, the result is shown without this section.
  call(`/rooms/${code}/rounds/${round}/missed`).then(
    ({ idea }) => idea && fill(section, idea),
    () => {},
  );
  return section;
}

/**
 * @param {HTMLElement} section
 * @param {import("../types.js").Idea} idea
 */
function fill(section, { parts, wins, claimed }) {
  const onOwnTurn = wins ? _("You could have won with") : _("You could have laid");
  const details = { tile: claimed ?? "" };
  const byClaim = wins
    ? _("By claiming {tile}, you could have won with", details)
    : _("By claiming {tile}, you could have laid", details);
  section.append(
    element("p", { class: "aside" }, claimed ? byClaim : onOwnTurn),
    element("div", { class: "parts" }, ...parts.map((part) => tileRow(part))),
  );
  section.hidden = false;
}
