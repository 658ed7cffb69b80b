/** The tray's buttons, and the line that says what they will do or why they will not. */

import { openDialog } from "../../../components/controls.js";
import { toast } from "../../../components/toast.js";
import { find } from "../../../lib/dom.js";
import { _, listOf, sentences } from "../../../lib/translate.js";
import { isParty } from "../party/options.js";
import { pointsFor } from "../party/points.js";
import { check, checkThen } from "../practice/check.js";
import { fillBlank, unfilledBlank } from "./blank.js";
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
  if (context.view.table.win) return lastCallMoves(context);
  const { claim } = context.draft;
  if (claim) {
    const isSending = types.includes("pass");
    const hint = isSending
      ? _("Sending {tiles}…", { tiles: claim.text })
      : _("Sent: {tiles}. Waiting for the others.", { tiles: claim.text });
    return { hint, buttons: isSending ? claimMoves(context).buttons : [], isClaimStatus: true };
  }
  if (context.view.phase === "claims" && types.includes("pass")) return claimMoves(context);
  const hint = context.draft.tray.length
    ? _("This stays here until you use it.")
    : _("Tap tiles to prepare a phrase. Drag them to reorder.");
  const tiles = { key: "tiles", label: _("Tiles"), run: () => openDialog("tile-set") };
  return { hint, buttons: [...tools(context), { ...tiles, look: "tool" }] };
}

/**
 * What the tray would score under flair, and otherwise what a rejection costs.
 * @param {Context} context
 * @param {string} cost
 */
function stakes({ view, draft }, cost) {
  const risk = view.practice ? _("The dictionary checks it first, at no cost.") : cost;
  if (view.options.scoring !== "flair") return risk;
  const points = pointsFor(view, draft.parts);
  return sentences(_("Points: {points}.", { points }), risk);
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
  const drawn = draft.hand.filter(({ tile }) => tile === view.table.turn?.drawn).pop();
  if (view.device && draft.tray.length === 0) {
    const hint = sentences(emptyTrayHint, _("Or drag one onto the table."));
    return { hint, buttons: [...gangs, drawn ? discardButton(context, drawn.id) : pick] };
  }
  const hint = draft.tray.length
    ? (proposal.off ?? stakes(context, _("If it is rejected, you must discard.")))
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
  const canWait = view.prompt?.seconds !== null && view.prompt?.types.includes("wait");
  if (canWait && isParty(view.options)) {
    const label = _("I want {tile}!", { tile: draft.offered?.tile ?? "" });
    const wait = { key: "wait", label, run: () => seat.act({ type: "wait" }) };
    const hint = _("Tap for time to compose. Do nothing to pass.");
    return { hint, buttons: [...matches, { ...wait, look: "large" }] };
  }
  return {
    hint: proposal.off ?? stakes(context, _("If it is rejected, you keep your tiles.")),
    buttons: [
      ...tools(context),
      Boolean(canWait) && answer("wait", _("More time")),
      answer("pass", _("Pass"), !composing && !matches.some(Boolean)),
      ...matches,
      composing && proposal,
    ],
  };
}

/**
 * @param {Context} context
 * @returns {Moves}
 */
function lastCallMoves(context) {
  const { seat, view, draft } = context;
  if (!view.prompt?.types.includes("lay")) {
    const sent =
      draft.lastLine && _("Sent: {tiles}. Waiting for the others.", { tiles: draft.lastLine });
    return { hint: sent || _("The others are writing their last lines."), buttons: [] };
  }
  const proposal = proposeButton(context);
  const pass = { key: "pass", label: _("Pass"), run: () => seat.act({ type: "pass" }) };
  const hint = draft.tray.length
    ? (proposal.off ?? stakes(context, _("It is secret until everyone has answered.")))
    : _("Lay one more phrase, of any length. Longer is better.");
  return { hint, buttons: [...tools(context), pass, proposal] };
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
    view.options.mode === "phrase" && view.phase !== "last_call" && splitButton({ draft, edit }),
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
  const blank = !off && unfilledBlank(context.draft);
  if (blank) {
    const run = () => fillBlank(context, blank.id);
    return { key: "fill", label: _("Fill the blank"), look: "primary", run };
  }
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
 * On one device, a tile that is dragged from the hand to the table is discarded.
 * @param {Context} context
 * @param {string} id
 * @param {number} y Where it was dropped.
 */
export function discardByDrag(context, id, y) {
  const { device, prompt } = context.view;
  const isOnTable = y < find("#tray").getBoundingClientRect().top;
  const discards = Boolean(device && prompt?.types.includes("discard") && isOnTable);
  if (discards) discardButton(context, id).run?.();
  return discards;
}

/**
 * @param {Context} context
 * @param {Message} action
 * @param {string[]} spent
 */
async function play(context, action, spent) {
  const { seat, draft, edit } = context;
  const { offered, parts, claim: earlier } = draft;
  if (earlier) return seat.act(action);
  draft.spent = spent;
  if (seat.view?.phase === "last_call") return sendLastLine(context, action);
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

/**
 * The tiles stay in the hand until the line is approved, so the tray is emptied here.
 * @param {Context} context
 * @param {Message} action
 */
async function sendLastLine({ seat, draft, edit }, action) {
  const isStored = await seat.act(action);
  if (!isStored) return false;
  draft.lastLine = String(action.meaning);
  draft.clear();
  edit(() => {});
  return true;
}
