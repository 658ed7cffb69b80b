/** The panel to chat and react in, and the bubbles that show what others say. */

import { button } from "../../components/controls.js";
import { element, find, findAll } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { drawChat, setUpChat } from "./chat.js";

/** @import { Seat } from "../seat.js" */

const REACTION_SHOWN_FOR = 3000;
const MESSAGE_SHOWN_FOR = 5000;
const MOST_BUBBLES = 3;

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
    drawMessages();
  }

  function drawMessages() {
    const { view } = seat;
    if (!view || panel.hidden) return;
    drawChat("table-chat", [...view.earlier_chat, ...view.chat], _("Say something"));
  }
  setUpChat(seat, "table-chat");
  seat.addEventListener("change", drawMessages);

  const buttons = Object.entries(REACTIONS).map(([face, label]) =>
    button({
      key: face,
      label,
      run: () => seat.command({ type: "react", face, to_ruling: toRuling }),
    }),
  );
  find("#faces").append(...buttons);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("#table-chat")) return;
    const opening = target instanceof Node && opener.contains(target) && Boolean(panel.hidden);
    // The seal may have gone by the time that a face is chosen.
    if (opening) toRuling = showsRuling();
    if (opening || !panel.hidden) setOpen(opening);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
}

/** @param {Seat} seat */
export function showReactions(seat) {
  /** When each person last reacted, by their id. @type {Map<number, number | undefined>} */
  const seen = new Map();
  /** The messages of the last view. @type {string[] | null} */
  let heard = null;
  seat.addEventListener("change", () => {
    const { view } = seat;
    if (!view) return;
    for (const { id, name, reaction } of [...view.players, ...view.jurors]) {
      if (reaction && seen.has(id) && seen.get(id) !== reaction.at)
        showBubble(name, REACTIONS[reaction.face], "", REACTION_SHOWN_FOR);
      seen.set(id, reaction?.at);
    }
    const messages = [...view.earlier_chat, ...view.chat];
    const unheard = messages.filter((one) => heard && !heard.includes(JSON.stringify(one)));
    const isInSight = unheard.length > 0 && findAll(".chat").some((chat) => chat.offsetParent);
    for (const { name, text } of isInSight ? [] : unheard)
      showBubble(name, text, "said", MESSAGE_SHOWN_FOR);
    heard = messages.map((one) => JSON.stringify(one));
  });
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} look
 * @param {number} milliseconds
 */
function showBubble(name, text, look, milliseconds) {
  const region = find("#reactions");
  const bubble = element("p", { class: look }, element("span", { class: "name" }, name), text);
  region.append(bubble);
  if (region.childElementCount > MOST_BUBBLES) region.firstElementChild?.remove();
  setTimeout(() => bubble.remove(), milliseconds);
}
