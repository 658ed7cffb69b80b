import { button } from "../../components/controls.js";
import { element, find } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";

/** @import { Seat } from "../seat.js" */

const SHOWN_FOR = 3000;

/** @type {Record<string, string>} */
const REACTIONS = {
  bravo: _("Brilliant!"),
  laugh: _("Ha ha!"),
  puzzled: _("Huh?"),
  sigh: _("So close!"),
};

/**
 * @param {Seat} seat
 * @param {() => boolean} showsRuling A cheer for the visible ruling counts towards the favourite.
 */
export function setUpReacting(seat, showsRuling) {
  const [opener, panel] = [find("#react"), find("#reaction-choices")];
  let toRuling = false;

  /** @param {boolean} open */
  function setOpen(open) {
    if (!open && panel.contains(document.activeElement)) opener.focus();
    panel.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
  }

  const buttons = Object.entries(REACTIONS).map(([face, label]) =>
    button({
      key: face,
      label,
      run: () => seat.command({ type: "react", face, to_ruling: toRuling }),
    }),
  );
  panel.append(...buttons);
  addEventListener("click", ({ target }) => {
    const opening = target instanceof Node && opener.contains(target) && Boolean(panel.hidden);
    // The seal may have gone by the time that a face is chosen.
    if (opening) toRuling = showsRuling();
    if (opening || !panel.hidden) setOpen(opening);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
}

/** @param {Seat} seat */
export function showReactions(seat) {
  /** When each player last reacted, by their id. @type {Map<number, number | undefined>} */
  const seen = new Map();
  seat.addEventListener("change", () => {
    for (const { id, name, reaction } of seat.view?.players ?? []) {
      if (reaction && seen.has(id) && seen.get(id) !== reaction.at) {
        const bubble = element(
          "p",
          {},
          element("span", { class: "name" }, name),
          REACTIONS[reaction.face],
        );
        find("#reactions").append(bubble);
        setTimeout(() => bubble.remove(), SHOWN_FOR);
      }
      seen.set(id, reaction?.at);
    }
  });
}
