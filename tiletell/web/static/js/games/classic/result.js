/** The end of a deal: who won and how, every score sheet, who pays whom, and what comes next. */

import { nameOf } from "../../components/classic-tiles/names.js";
import { faceTile } from "../../components/classic-tiles/tiles.js";
import { element } from "../../lib/dom.js";
import { _, listOf } from "../../lib/translate.js";
import { avatar, tag } from "../../room/players.js";
import { earlyDrawLine } from "../../room/table/incidents.js";
import { sheetLines } from "./score-sheet.js";
import { WINDS } from "./terms.js";

/** @import { ClassicView, Payment, Result } from "./types.js" */

/** @param {ClassicView} view */
export function headline(view) {
  const {
    table: { result, seat },
    dealt,
  } = view;
  const winner = result?.winner ?? null;
  if (result?.abandoned) return earlyDrawLine(view, _("A draw: the deal was ended"));
  if (winner === null) return _("A draw: the wall ran out");
  return winner === seat ? _("You win!") : _("{name} wins!", { name: dealt[winner].name });
}

/**
 * @param {ClassicView} view
 * @param {Result} result
 */
export function resultSections(view, result) {
  const first = result.winner ?? view.table.dealer;
  const seats = view.dealt.map((_player, step) => (first + step) % view.dealt.length);
  return [
    howItEnded(view, result),
    ownPayments(view, result),
    ...seats.map((seat) => sheet(view, result, seat)),
    ...otherPayments(view, result),
    totals(view, result),
    element("p", { class: result.ends_game ? "game-over" : "next" }, whatComesNext(view, result)),
  ];
}

/**
 * @param {ClassicView} view
 * @param {Result} result
 */
function howItEnded({ dealt, table }, { finish, points }) {
  if (!finish) return element("p", { class: "finish" }, _("Nobody pays."));
  const tile = nameOf(finish.tile);
  const how =
    finish.discarder === null
      ? _("Drew the {tile}.", { tile })
      : finish.discarder === table.seat
        ? _("Claimed the {tile} from you.", { tile })
        : _("Claimed the {tile} from {name}.", { tile, name: dealt[finish.discarder].name });
  const own =
    table.seat !== null &&
    element("b", {}, _("You: {points}", { points: signed(points[table.seat]) }));
  return element("p", { class: "finish" }, faceTile(finish.tile), how, own);
}

/**
 * @param {ClassicView} view
 * @param {Result} result
 * @param {number} seat
 */
function sheet({ dealt, table }, { sheets, winner }, seat) {
  const { name } = dealt[seat];
  const { wind, bonuses } = table.places[seat];
  const isScored = seat === winner || (winner !== null && table.options.scoring === "classical");
  return element(
    "section",
    { class: seat === winner ? "sheet winner" : "sheet", "aria-label": name },
    element("header", {}, avatar(name), element("span", { class: "name" }, name), tag(WINDS[wind])),
    sheetLines(sheets[seat], bonuses, isScored),
  );
}

/**
 * @param {ClassicView} view
 * @param {Result} result
 */
function totals({ dealt, table }, { points }) {
  const seats = [...dealt.keys()].sort((a, b) => table.places[b].total - table.places[a].total);
  const heads = [_("Player"), _("This deal"), _("This game")];
  const rows = seats.map((seat) =>
    element(
      "tr",
      {},
      element("th", { scope: "row", class: "name" }, dealt[seat].name),
      element("td", {}, signed(points[seat])),
      element("td", {}, signed(table.places[seat].total)),
    ),
  );
  const head = element("tr", {}, ...heads.map((text) => element("th", { scope: "col" }, text)));
  return element(
    "table",
    { class: "totals" },
    element("thead", {}, head),
    element("tbody", {}, ...rows),
  );
}

/**
 * @param {ClassicView} view
 * @param {Result} result
 */
function whatComesNext({ dealt, table: { places, dealer } }, result) {
  if (result.ends_game) {
    const best = Math.max(...places.map(({ total }) => total));
    const names = listOf(
      dealt.filter((_player, seat) => places[seat].total === best).map(({ name }) => name),
    );
    return _(
      "The game is over. Highest total: {names}, with {total}. The next deal starts a new game.",
      { names, total: best },
    );
  }
  if (result.east_stays) return _("{name} stays East.", dealt[dealer]);
  return _("The winds move on: {name} is East next.", dealt[(dealer + 1) % dealt.length]);
}

/**
 * @param {ClassicView} view
 * @param {Result} result
 */
function ownPayments(view, result) {
  const own = result.payments.filter((one) => isOwn(view, one));
  return own.length > 0 && list(view, result, own);
}

/**
 * @param {ClassicView} view
 * @param {Result} result
 */
function otherPayments(view, result) {
  const others = result.payments.filter((one) => !isOwn(view, one));
  if (others.length === 0) return [];
  const title = others.length < result.payments.length ? _("Among the others") : _("Who pays whom");
  const rule = _(
    "Each loser pays the winner. Each two losers settle the difference of their scores.",
  );
  return [
    element("h3", {}, title),
    view.options.scoring === "classical" && element("p", { class: "aside" }, rule),
    list(view, result, others),
  ];
}

/** @param {number} points */
function signed(points) {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

/**
 * @param {ClassicView} view
 * @param {Payment} payment
 */
function isOwn({ table }, { payer, payee }) {
  return table.seat === payer || table.seat === payee;
}

/**
 * @param {ClassicView} view
 * @param {Result} result
 * @param {Payment[]} payments
 */
function list(view, result, payments) {
  const lines = payments.map((payment) => {
    const [who, amount] = parties(view, payment);
    const why = element("span", { class: "aside" }, reasonFor(result, payment));
    return element("li", {}, element("span", { class: "why" }, who, why), element("b", {}, amount));
  });
  return element("ul", { class: "lines payments" }, ...lines);
}

/**
 * Winds tell the players apart for someone who cannot read their names.
 * @param {ClassicView} view
 * @param {Payment} payment
 */
function parties({ dealt, table }, { payer, payee, amount }) {
  const [from, to] = [payer, payee].map((seat) =>
    _("{name} ({wind})", { name: dealt[seat].name, wind: WINDS[table.places[seat].wind] }),
  );
  if (payer === table.seat) return [_("You pay {payee}", { payee: to }), signed(-amount)];
  if (payee === table.seat) return [_("{payer} pays you", { payer: from }), signed(amount)];
  return [_("{payer} pays {payee}", { payer: from, payee: to }), String(amount)];
}

/**
 * @param {Result} result
 * @param {Payment} payment
 */
function reasonFor({ sheets, winner }, { payer, payee, doubled }) {
  const [higher, lower] = [sheets[payee].score, sheets[payer].score];
  const owed =
    payee === winner
      ? _("The winner's score, {score}", { score: higher })
      : _("Losers' scores, {higher} − {lower}", { higher, lower });
  return doubled ? _("{owed}, doubled for East", { owed }) : owed;
}
