/** The tray's buttons, and the line that says what they will do or why they will not. */

import { openDialog } from "../../../components/controls.js";
import { toast } from "../../../components/toast.js";
import { find } from "../../../lib/dom.js";
import { _, listOf } from "../../../lib/translate.js";
import { check, checkThen } from "../practice/check.js";
import { MIN_PHRASE } from "./draft.js";
import { clearButton, splitButton } from "./editing.js";
import { trayAction } from "./proposal.js";

/** @import { ButtonSpec } from "../../../components/controls.js" */
/** @import { Message } from "../../../room/types.js" */
/** @import { Context, WordView } from "../types.js" */

/** How many tiles each shows. @type {Record<string, number>} */
const MATCHES = { peng: 3, gang: 4 };

/** @typedef {{hint: string, buttons: (ButtonSpec | false)[], isClaimStatus?: boolean}} Moves */

/**
 * @param {Context} context
 * @returns {Moves}
 */
export function movesFor(context) {
  const types = context.view.prompt?.types ?? [];
  if (isPicking(context)) return discardMoves(context);
  if (types.includes("discard")) return turnMoves(context);
  const { claim } = context.draft;
  if (claim) {
    const isSending = types.includes("pass");
    const hint = isSending
      ? _("Sending {tiles}…", { tiles: claim.text })
      : _("Sent: {tiles}. Waiting for the others.", { tiles: claim.text });
    return { hint, buttons: isSending ? claimMoves(context).buttons : [], isClaimStatus: true };
  }
  if (types.includes("pass")) return claimMoves(context);
  const hint = context.draft.tray.length
    ? _("This stays here until you use it.")
    : _("Tap tiles to prepare a phrase. Drag them to reorder.");
  const tiles = { key: "tiles", label: _("Tiles"), run: () => openDialog("tile-set") };
  return { hint, buttons: [...tools(context), { ...tiles, look: "tool" }] };
}

/**
 * @param {WordView} view
 * @param {string} cost
 */
function rejectionHint(view, cost) {
  return view.practice ? _("The dictionary checks it first, at no cost.") : cost;
}

/** @param {Context} context */
export function isPicking({ view, draft }) {
  const { turn } = view.table;
  return turn?.seat === view.seat && (turn.rejected || draft.picking);
}

/**
 * @param {Context} context
 * @returns {Moves}
 */
function turnMoves(context) {
  const { view, draft, edit } = context;
  const gangs = [...(view.table.turn?.gangs ?? "")].map((tile) => ({
    key: `gang-${tile}`,
    label: _("Gang {tile}", { tile }),
    run: () => play(context, { type: "gang", tile }, []),
  }));
  if (draft.tray.length === 1 && !draft.hasGroups) {
    const hint = _("Add tiles for a phrase, or discard this one.");
    return {
      hint,
      buttons: [...tools(context), ...gangs, discardButton(context, draft.tray[0].id)],
    };
  }
  const startPicking = () =>
    edit(() => {
      draft.picking = true;
    });
  const pick = { key: "pick", label: _("Discard…"), run: startPicking };
  const proposal = proposeButton(context);
  const emptyTrayHint =
    view.options.mode === "sentence"
      ? _("To win, make all ten one sentence. Lay a part of it, or tap a tile to discard.")
      : _("Tap tiles to build a phrase, or tap one to discard it.");
  const hint = draft.tray.length
    ? (proposal.off ?? rejectionHint(view, _("If it is rejected, you must discard.")))
    : emptyTrayHint;
  return { hint, buttons: [...tools(context), ...gangs, pick, proposal] };
}

/**
 * @param {Context} context
 * @returns {Moves}
 */
function discardMoves(context) {
  const { view, draft, edit } = context;
  const cancel = { key: "pick", label: _("Cancel"), run: () => edit(() => draft.stopPicking()) };
  return {
    hint: _("Tap the tile to discard, then confirm."),
    buttons: [!view.table.turn?.rejected && cancel, discardButton(context, draft.picked)],
  };
}

/**
 * @param {Context} context
 * @returns {Moves}
 */
function claimMoves(context) {
  const { seat, view, draft } = context;
  const proposal = proposeButton(context);
  /**
   * @param {string} type
   * @param {string} label
   * @param {boolean} [primary]
   * @returns {ButtonSpec | false}
   */
  const answer = (type, label, primary = false) =>
    Boolean(view.prompt?.types.includes(type)) && {
      key: type,
      label,
      look: primary ? "primary" : undefined,
      run: () => (type in MATCHES ? play(context, { type }, []) : seat.act({ type })),
    };
  const composing = draft.tray.length > 0;
  const matches = [answer("peng", _("Peng"), !composing), answer("gang", _("Gang"), !composing)];
  return {
    hint: proposal.off ?? rejectionHint(view, _("If it is rejected, you keep your tiles.")),
    buttons: [
      ...tools(context),
      view.prompt?.seconds !== null && answer("wait", _("More time")),
      answer("pass", _("Pass"), !composing && !matches.some(Boolean)),
      ...matches,
      composing && proposal,
    ],
  };
}

/**
 * @param {Context} context
 * @returns {(ButtonSpec | false)[]}
 */
function tools(context) {
  const { view, draft, edit } = context;
  const explain = () => {
    edit(() => {
      draft.explaining = true;
    });
    find("#note").focus();
  };
  const isPhrase = draft.parts.some((part) => [...part.tiles].length >= MIN_PHRASE);
  const mayExplain = isPhrase && !draft.explaining && !view.practice;
  const checkTray = () => check(context, () => propose(context, { anyway: true }));
  return [
    clearButton({ draft, edit }),
    view.options.mode === "phrase" && splitButton({ draft, edit }),
    mayExplain && { key: "explain", label: _("Explain"), look: "tool", run: explain },
    isPhrase && view.practice && { key: "check", label: _("Check"), look: "tool", run: checkTray },
  ];
}

/**
 * @param {Context} context
 * @returns {ButtonSpec}
 */
function proposeButton(context) {
  const { label, off } = trayAction(context.view, context.draft);
  const send = () => propose(context);
  const countAnyway = () => propose(context, { anyway: true });
  const run = () => (context.view.practice ? checkThen(context, send, countAnyway) : send());
  return { key: "propose", label, off, look: "primary", run };
}

/**
 * Play what is in the tray now, or say why it is no move. A button outlives the view it was made in.
 * @param {Context} context
 * @param {{anyway?: boolean}} [fields]
 */
function propose(context, fields = {}) {
  const { seat, view, draft } = context;
  const latest = seat.view ?? view;
  const { action, off } = trayAction(latest, draft);
  if (!action || !latest.prompt) {
    toast((latest.prompt && off) || _("That move is not open to you now."));
    return false;
  }
  const ids = draft.tray.map((piece) => piece.id);
  return play(context, { ...action, ...fields, note: draft.note.trim() || undefined }, ids);
}

/**
 * @param {Context} context
 * @param {string} id
 * @returns {ButtonSpec & {id?: string}}
 */
function discardButton(context, id) {
  const tile = context.draft.hand.find((held) => held.id === id)?.tile;
  if (!tile) {
    const off = _("Tap the tile to discard, then confirm.");
    return { key: "discard", label: _("Discard"), look: "primary", off };
  }
  const run = () => play(context, { type: "discard", tile }, [id]);
  return { key: "discard", id, label: _("Discard {tile}", { tile }), look: "primary", run };
}

/**
 * @param {Context} context
 * @param {Message} action
 * @param {string[]} spent
 */
async function play({ seat, draft, edit }, action, spent) {
  const { offered, parts, claim: earlier } = draft;
  if (earlier) return seat.act(action);
  draft.spent = spent;
  if (!offered) return seat.act(action);
  const text =
    offered.tile.repeat(MATCHES[action.type] ?? 0) || listOf(parts.map(({ meaning }) => meaning));
  draft.claim = { offer: offered.id, text };
  edit(() => {});
  const isStored = await seat.act(action);
  if (!isStored) draft.claim = null;
  edit(() => {});
  return isStored;
}
