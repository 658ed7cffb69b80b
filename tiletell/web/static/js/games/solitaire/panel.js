/** Around the board: the counters, the buttons, and the message card. */

import { button, openDialog } from "../../components/controls.js";
import { toast } from "../../components/toast.js";
import { errorMessage } from "../../lib/api.js";
import { element, find, redraw, setText } from "../../lib/dom.js";
import { announce } from "../../lib/screen-reader.js";
import { _, sentences } from "../../lib/translate.js";
import { bestTimes } from "./saves.js";
import { clockText } from "./stopwatch.js";

/** @import { ButtonSpec } from "../../components/controls.js" */
/** @import { Advice, Controller } from "./controller.js" */

/** @typedef {{title: string, text?: string, buttons: (ButtonSpec | false)[]}} Card */

/** @param {Controller} controller */
export function drawPanel(controller) {
  const { game } = controller;
  const moves = game.moves().length;
  setText(find("#move-count"), String(moves));
  setText(find("#score"), String(game.score));
  setText(find("#pause"), controller.paused ? _("Resume") : _("Pause"));
  drawTime(controller);

  const specs = tools(controller, moves);
  redraw(find("#tools"), [game.name, specs], () => specs.map(button));

  const message = messageFor(controller, moves);
  const card = find("#message");
  card.hidden = !message;
  card.classList.toggle("alone", controller.paused || game.tilesLeft === 0);
  const isNew = redraw(card, [game.name, game.done, message], () => [
    element("div", {}, element("h2", {}, message?.title), element("p", {}, message?.text)),
    element(
      "div",
      { class: "button-row" },
      ...(message?.buttons ?? []).map((spec) => spec && button(spec)),
    ),
  ]);
  if (isNew && message) announce(sentences(message.title, message.text ?? ""));
}

/** @param {Controller} controller */
export function drawTime({ stopwatch }) {
  setText(find("#time"), clockText(stopwatch.elapsed));
}

/** @param {Promise<void>} request */
function toastOnError(request) {
  return request.catch((failure) => toast(errorMessage(failure)));
}

/**
 * The "tool" look turns off the double-click guard for the first three.
 * @param {Controller} controller
 * @param {number} moves
 * @returns {ButtonSpec[]}
 */
function tools(controller, moves) {
  const { game } = controller;
  const isOver = game.tilesLeft === 0 ? _("The board is cleared.") : undefined;
  const idle = controller.paused ? _("Paused") : isOver;
  /** @param {boolean} isUsable @param {string} reason */
  const unless = (isUsable, reason) => idle ?? (isUsable ? undefined : reason);
  return [
    {
      ...undo(controller),
      look: "tool",
      off: unless(game.done > 0, _("There is nothing to undo.")),
    },
    {
      key: "redo",
      label: _("Redo"),
      look: "tool",
      off: unless(game.done < game.steps.length, _("There is nothing to redo.")),
      run: () => controller.goTo(game.done + 1),
    },
    {
      key: "hint",
      label: _("Hint"),
      look: "tool",
      off: unless(moves > 0, _("No move is left.")),
      run: () => controller.hint(),
    },
    {
      ...shuffle(controller),
      off: unless(moves === 0, _("You can shuffle once no move is left.")),
    },
    {
      key: "winnable",
      label: _("Can I still win?"),
      off: idle,
      run: () => toastOnError(controller.askIfWinnable()),
    },
  ];
}

/** @param {Controller} controller */
function undo(controller) {
  return { key: "undo", label: _("Undo"), run: () => controller.goTo(controller.game.done - 1) };
}

/** @param {Controller} controller */
function howFarBack(controller) {
  return {
    key: "rewind",
    label: _("How far back?"),
    run: () => toastOnError(controller.askIfWinnable()),
  };
}

/** @param {Controller} controller */
function shuffle(controller) {
  return { key: "shuffle", label: _("Shuffle"), run: () => toastOnError(controller.shuffle()) };
}

/**
 * @param {Controller} controller
 * @param {number} moves
 * @returns {Card | null}
 */
function messageFor(controller, moves) {
  if (controller.game.tilesLeft === 0) return victory(controller);
  if (controller.paused) {
    const run = () => controller.pause(false);
    return {
      title: _("Paused"),
      buttons: [{ key: "resume", label: _("Resume"), look: "primary", run }],
    };
  }
  if (controller.advice) return advised(controller, controller.advice);
  if (moves > 0) return null;
  return {
    title: _("No move is left."),
    buttons: [howFarBack(controller), { ...shuffle(controller), look: "primary" }],
  };
}

/**
 * @param {Controller} controller
 * @returns {Card}
 */
function victory({ game, stopwatch }) {
  const best = bestTimes()[game.name.layout] ?? stopwatch.elapsed;
  const time = clockText(stopwatch.elapsed);
  const record =
    stopwatch.elapsed <= best
      ? _("That is your best on this layout.")
      : _("Your best is {time}.", { time: clockText(best) });
  return {
    title: _("Cleared!"),
    text: sentences(_("{points} points in {time}.", { points: game.score, time }), record),
    buttons: [
      { key: "share", label: _("Copy link"), run: () => find("#share").click() },
      { key: "new", label: _("New game"), look: "primary", run: () => openDialog("new-game") },
    ],
  };
}

/**
 * @param {Controller} controller
 * @param {Advice} advice
 * @returns {Card}
 */
function advised(controller, { answer, back, pair }) {
  const close = { key: "close", label: _("Close"), run: () => controller.dismiss() };
  if (answer === "no_shuffle") {
    const text = _("The tiles that are left lie in each other's way, whatever their faces.");
    return {
      title: _("No shuffle can help."),
      text,
      buttons: [howFarBack(controller), { ...undo(controller), look: "primary" }],
    };
  }
  if (answer === "yes") {
    const show = pair
      ? { key: "show", label: _("Show a safe pair"), run: () => controller.showPair(pair) }
      : false;
    return { title: _("Yes, you can still win."), buttons: [show, { ...close, look: "primary" }] };
  }
  const count = controller.game.done - back;
  return {
    title:
      answer === "no"
        ? _("This board cannot be cleared.")
        : _("Unknown: the search ran out of time."),
    text:
      count === 1
        ? _("Take back one move, and you can still win.")
        : _("Take back {count} moves, and you can still win.", { count }),
    buttons: [
      close,
      { key: "rewind", label: _("Rewind"), look: "primary", run: () => controller.goTo(back) },
    ],
  };
}
