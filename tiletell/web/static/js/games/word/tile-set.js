/** The whole tile set, with how many of each the player has not seen. A tap marks one as wanted. */

import { tile } from "../../components/tiles.js";
import { BLANK } from "../../lib/chinese-script.js";
import { find, redraw, setText } from "../../lib/dom.js";
import { pinyin } from "../../lib/pinyin.js";
import { _ } from "../../lib/translate.js";
import { deckOf } from "./party/deck.js";

const dialog = find("#tile-set", HTMLDialogElement);

/** @param {() => void} draw */
export function setUpTileSet(draw) {
  dialog.addEventListener("open", draw);
}

/** @param {import("./types.js").Context} context */
export function drawTileSet({ view, draft, edit }) {
  if (!dialog.open) return;
  const copies = { ...deckOf(view) };
  for (const added of view.table.own_tiles + BLANK.repeat(view.options.blanks ?? 0))
    copies[added] = (copies[added] ?? 0) + 1;
  const sound = (/** @type {string} */ character) => pinyin[character] ?? "";
  const characters = Object.keys(copies).sort((a, b) => sound(a).localeCompare(sound(b), "en"));
  const { places, discards, offer } = view.table;
  const laid = places.flatMap((place) => place.groups.map((group) => group.tiles));
  const seen = [...[view.hand, discards, offer?.tile ?? "", ...laid].join("")];
  const total = Object.values(copies).reduce((sum, count) => sum + count);
  setText(
    find("#unseen-count"),
    _("{unseen} of {total} tiles are unseen.", { unseen: total - seen.length, total }),
  );

  /** @param {string} character */
  const flip = (character) =>
    edit(() => {
      const others = draft.wanted.filter((wanted) => wanted !== character);
      draft.wanted = others.length < draft.wanted.length ? others : [...others, character];
    });
  redraw(find("#tile-set-tiles"), [view.round, seen, draft.wanted], () =>
    characters.map((character) => {
      const count = Math.max(0, copies[character] - seen.filter((one) => one === character).length);
      return tile(character, {
        "data-key": character,
        "data-unseen": count,
        "aria-description": _("{count} unseen", { count }),
        "aria-pressed": String(draft.wanted.includes(character)),
        click: () => flip(character),
      });
    }),
  );
}
