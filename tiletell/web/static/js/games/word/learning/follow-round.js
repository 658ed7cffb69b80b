/** Tells the look-up which round it is in, and My words what happens there. */

import { setLookUpSetting } from "../../../components/look-up/gestures.js";
import { isDealtIn, isPlaying } from "../../../room/seat.js";
import { turnAlert } from "../announcements.js";

/** @import { Happening } from "../../../notebook/noting.js" */
/** @import { Decision, WordView } from "../types.js" */

/** @param {import("../../../room/seat.js").Seat} seat */
export function followForLearning(seat) {
  seat.addEventListener("change", () => {
    const { view } = seat;
    if (!view) return;
    const { device } = view;
    setLookUpSetting({
      source: sourceOf(view),
      holder: device && (device.covered ? -1 : view.seat),
      keepsOnlyIfAsked: Boolean(device),
      isPlaying: isDealtIn(view) && Boolean(view.code),
      alert: keepsOthersWaiting(view) ? turnAlert(view).title : "",
    });
    if (view.table) noteInRound(view, happeningsIn(view));
  });
  seat.addEventListener("mistakes", (event) => {
    /** @type {string[]} */
    const texts = /** @type {CustomEvent} */ (event).detail;
    if (seat.view)
      noteInRound(
        seat.view,
        texts.map((text) => ({ kind: "rejected", text })),
      );
  });
}

/**
 * The guided hand, which has no edition, waits as patiently as practice does.
 * @param {WordView} view
 */
function keepsOthersWaiting(view) {
  return isPlaying(view) && view.prompt && view.edition !== null && !view.practice && !view.device;
}

/** @param {WordView} view */
function sourceOf({ dictionary, edition, options, table }) {
  const added = [table?.own_tiles ?? "", ...(options.targets ?? [])].join("");
  return {
    dictionary: dictionary || undefined,
    edition,
    deck: options.deck ?? null,
    extra_tiles: added,
  };
}

/**
 * Nothing is noted for an onlooker, or on a device that several people share.
 * @param {WordView} view
 * @param {Happening[]} happenings
 */
function noteInRound(view, happenings) {
  if (happenings.length === 0 || view.device || !view.code) return;
  import("../../../notebook/noting.js").then(
    ({ note }) => note(`${view.code} ${view.round}`, happenings, sourceOf(view)),
    console.warn,
  );
}

/**
 * @param {WordView} view
 * @returns {Happening[]}
 */
function happeningsIn({ table, options, practice, lesson, corrections = [] }) {
  const { seat, decision, win, result } = table;
  const targets = options.targets ?? [];
  const laid = table.places.map(({ groups }) => groups.filter(({ kind }) => kind === "phrase"));
  const own = [decision, win].flatMap((one) => (one && one.proposal.seat === seat ? [one] : []));
  const approved = own.filter(({ accepted, self_approved }) => accepted && !self_approved);
  // A laid group does not show that it was self-approved in practice, or a bot's in a lesson.
  const surelyApproved = seat === null || practice || lesson ? [] : laid[seat];
  const failed = own.filter((one) => !approved.includes(one) && isOnePhrase(one));
  /** @type {[Happening["kind"], string[]][]} */
  const texts = [
    ["target", targets],
    ["seen", meaningsOf([...laid.flat(), ...(win?.proposal.parts ?? [])])],
    [
      "said",
      meaningsOf([...approved.flatMap(({ proposal }) => proposal.parts), ...surelyApproved]),
    ],
    ["rejected", meaningsOf(failed.flatMap(({ proposal }) => proposal.parts))],
    // A lesson has more words than a pupil can use, and they are for review that same day.
    ["dealt", result && !result.abandoned && seat !== null && !lesson ? targets : []],
  ];
  return [
    ...texts.flatMap(([kind, all]) => [...new Set(all)].map((text) => ({ kind, text }))),
    ...corrections.map(
      ({ meaning, fix }) => /** @type {Happening} */ ({ kind: "corrected", text: meaning, fix }),
    ),
  ];
}

/**
 * A vote against several phrases does not say which one was wrong.
 * @param {Decision} decision
 */
function isOnePhrase({ proposal }) {
  return proposal.parts.length === 1;
}

/**
 * A win may have a peng among its parts, which is no phrase.
 * @param {import("api-types").Part[]} parts
 */
function meaningsOf(parts) {
  return parts.map(({ meaning }) => meaning).filter((meaning) => new Set(meaning).size > 1);
}
