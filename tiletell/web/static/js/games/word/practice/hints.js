/** Hints in steps: that a phrase exists, its tiles, its order, and then the best discard. */

import { button } from "../../../components/controls.js";
import { toast } from "../../../components/toast.js";
import { call, errorMessage } from "../../../lib/api.js";
import { find, redraw } from "../../../lib/dom.js";
import { _, listOf, sentences } from "../../../lib/translate.js";

/** @import { Draft } from "../tray/draft.js" */
/** @import { Context, Hint, Idea, WordView } from "../types.js" */

/** @typedef {{text: string, marks?: string, arrange?: (draft: Draft) => void}} HintStep */

const LIVE_TILES_NAMED = 5;

/**
 * `tray` is as it was when the latest step was given.
 * @type {{prompt: string, steps: HintStep[], index: number, tray: string} | null}
 */
let given = null;

/**
 * What has been hinted for the move that is open now.
 * @param {Context} context
 */
function givenFor({ view }) {
  return given?.prompt === view.prompt?.id ? given : null;
}

/**
 * The hint's text is hidden once the player changes the tray.
 * @param {Context} context
 */
export function hintText(context) {
  const hint = givenFor(context);
  return hint?.tray === JSON.stringify(context.draft.parts) ? hint.steps[hint.index].text : "";
}

/** @param {Context} context */
export function hintedTiles(context) {
  const hint = givenFor(context);
  return context.draft.spelling(hint?.steps[hint.index].marks ?? "");
}

/** @param {Context} context */
export function drawHintButton(context) {
  const { practice, prompt } = context.view;
  const hint = givenFor(context);
  const hasMore = hint && hint.index + 1 < hint.steps.length;
  const label = hint ? (hasMore ? _("More") : _("Hide")) : _("Hint");
  redraw(find("#hint"), [practice, prompt?.id, label], () =>
    practice && prompt
      ? [button({ key: "hint", label, look: "tool", run: () => next(context) })]
      : [],
  );
}

/**
 * After the last step, it puts the hint away.
 * @param {Context} context
 */
async function next(context) {
  const prompt = context.view.prompt?.id ?? "";
  if (given?.prompt === prompt) {
    given = given.index + 1 < given.steps.length ? { ...given, index: given.index + 1 } : null;
  } else {
    try {
      const steps = stepsOf(await call(`${context.seat.path}/hint`), context.view);
      given = { prompt, steps, index: 0, tray: "" };
    } catch (failure) {
      toast(errorMessage(failure));
      return;
    }
  }
  context.edit((draft) => {
    if (!given) return;
    given.steps[given.index].arrange?.(draft);
    given.tray = JSON.stringify(draft.parts);
  });
}

/**
 * @param {Hint} hint
 * @param {WordView} view
 * @returns {HintStep[]}
 */
function stepsOf({ idea, discard, sentence, unusual }, view) {
  if (sentence) {
    const { groups } = view.table.places[view.seat];
    return [
      { text: _("You can win now, with one sentence that takes in your laid groups!") },
      {
        text: _("Here it is, in order."),
        arrange: (draft) => draft.arrangeSentence(sentence, groups),
      },
    ];
  }
  const steps = idea ? ideaSteps(idea, unusual) : [{ text: withoutIdea(view) }];
  if (discard) {
    const named = [...discard.live].slice(0, LIVE_TILES_NAMED);
    const details = {
      ...discard,
      live: listOf(named) + (named.length < [...discard.live].length ? "…" : ""),
    };
    const text = discard.count
      ? _(
          "Discard {tile}. Any of {count} unseen tiles would then give you a phrase: {live}",
          details,
        )
      : _("Nothing is one tile from a phrase, so {tile} may as well go.", details);
    steps.push({ text: idea ? sentences(_("Lay it first."), text) : text, marks: discard.tile });
  }
  return steps;
}

/** @param {WordView} view */
function withoutIdea({ prompt, table }) {
  if (!table.offer) return _("No everyday phrase can be played just now.");
  return prompt?.types.includes("peng")
    ? _("No everyday phrase uses this tile, but you can peng it.")
    : _("No everyday phrase uses this tile. Check one of your own, or pass.");
}

/**
 * @param {Idea} idea
 * @param {boolean} unusual
 * @returns {HintStep[]}
 */
function ideaSteps(idea, unusual) {
  const [{ tiles }] = idea.parts;
  const exists = idea.wins
    ? _("You can win now!")
    : _("There is a phrase of {count} tiles.", { count: [...tiles].length });
  const together =
    idea.parts.length > 1 ? _("One phrase uses the marked tiles.") : _("It uses the marked tiles.");
  return [
    {
      text: unusual
        ? sentences(exists, _("The dictionary accepts it, though it may sound unusual."))
        : exists,
    },
    { text: together, marks: tiles },
    { text: _("Here it is, in order."), arrange: (draft) => draft.arrange(idea.parts) },
  ];
}
