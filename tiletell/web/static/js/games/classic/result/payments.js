/** Who pays whom after a deal, and why. */

import { element } from "../../../lib/dom.js";
import { _ } from "../../../lib/translate.js";
import { WINDS } from "../terms.js";

/** @import { ClassicView, Payment, Result } from "../types.js" */

/**
 * @param {ClassicView} view
 * @param {Result} result
 */
export function ownPayments(view, result) {
  const own = result.payments.filter((one) => isOwn(view, one));
  return own.length > 0 && list(view, result, own);
}

/**
 * @param {ClassicView} view
 * @param {Result} result
 */
export function otherPayments(view, result) {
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
export function signed(points) {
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
