import { button } from "../../components/controls.js";
import { element, find } from "../../lib/dom.js";
import { drawPool, drawRivals } from "../../room/table/felt.js";

export const PLACES = {
  activeSeat: (view) => view.table.discards.length,
  score: (view, seat) => view.players[seat].score,
  badge: () => null,
  laid: () => [],
};

export const tile = (face) => element("span", { class: "tile" }, face);

export const highTable = (seat) => ({
  drawTable(view) {
    drawRivals(view, view.hand ? view.seat : null, PLACES);
    drawPool(view, tile);
    const show = (face) => ({ label: face, run: () => seat.act({ type: "show", tile: face }) });
    find("#hand").replaceChildren(...[...(view.prompt ? view.hand : "")].map(show).map(button));
  },
  drawResult(view, region) {
    region.replaceChildren(element("h2", {}, `Shown: ${view.table.discards}`));
  },
  showsRuling: () => false,
  scoreOf: (_view, player) => player.score,
  wouldEndGame: () => false,
  turnAlert: () => ({ title: "Your turn", chime: "" }),
});
