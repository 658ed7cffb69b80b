/** The replay page: of a room's round, or of a file that is opened here. */

import { button, setUpPage } from "../../components/controls.js";
import { setLookUpSetting } from "../../components/look-up/gestures.js";
import { call, errorMessage, request } from "../../lib/api.js";
import { element, find, setText } from "../../lib/dom.js";
import { restoreFocus } from "../../lib/focus.js";
import { addressOf, hasServer } from "../../lib/host.js";
import { pinyin } from "../../lib/pinyin.js";
import { copy, origin } from "../../lib/sharing.js";
import { setUpSounds } from "../../lib/sounds.js";
import { _, setTerms } from "../../lib/translate.js";
import { showReturnLink } from "../../room/return-link.js";
import { showScreen } from "../../room/screens.js";
import { Viewer } from "./viewer.js";

/** @import { GameReplay } from "../../room/types.js" */
/** @import { Replay } from "api-types" */

const TIMEOUT = 60_000;

const { key, number } = find("#room").dataset;
const roundChoice = find("#round", HTMLSelectElement);
const fileInput = find("#file", HTMLInputElement);

/** A replay has only names. The room's view says which of them are people's. */
const learningWhoIsBot = key && call(`/galleries/${key}`).catch(() => null);

/** @type {Viewer | null} */
let viewer = null;

/**
 * @param {number} round
 * @param {File} [file]
 */
async function open(round, file) {
  /** @param {Record<string, string>} query @returns {Promise<Replay>} */
  const load = (query) =>
    file
      ? call(`/replays?${new URLSearchParams({ round: String(round), ...query })}`, file, TIMEOUT)
      : call(
          `/galleries/${key}/rounds/${round}/replay?${new URLSearchParams(query)}`,
          undefined,
          TIMEOUT,
        );
  viewer?.pause();
  try {
    await learningWhoIsBot;
    const replay = await load({});
    /** @type {GameReplay} */
    const game = (await import(`../../games/${replay.game}/replay.js`)).REPLAY;
    setTerms(game.terms);
    document.body.dataset.game = replay.game;
    Object.assign(pinyin, replay.pinyin);
    const { deck = null } = /** @type {{deck?: string | null}} */ (replay.options);
    setLookUpSetting({ source: { edition: replay.edition, deck } });
    const address = file ? location.pathname + location.search : addressOf(`/w/${key}/${round}`);
    history.replaceState(null, "", address + (file || viewer ? "" : location.hash));
    find("#open-record").hidden = true;
    showScreen("table");
    viewer = new Viewer(game, replay, async (seat) => (await load({ review: String(seat) })).marks);
    offerRounds(replay, file);
    drawShareChoices(viewer, replay);
    restoreFocus("#playback-buttons .primary");
  } catch (failure) {
    showScreen("join-screen");
    find("#open-record").hidden = false;
    setText(find("#record-error"), errorMessage(failure));
  }
}

/**
 * @param {Replay} replay
 * @param {File} [file]
 */
function offerRounds({ round, rounds }, file) {
  const options = Array.from({ length: rounds }, (_item, index) =>
    element("option", { value: index + 1 }, _("Round {number}", { number: index + 1 })),
  );
  roundChoice.replaceChildren(...options);
  roundChoice.value = String(round);
  roundChoice.hidden = rounds < 2;
  roundChoice.onchange = () => open(Number(roundChoice.value), file);
}

/**
 * @param {Viewer} shown
 * @param {Replay} replay
 */
function drawShareChoices(shown, replay) {
  find("#share-choices").replaceChildren(
    ...(fileInput.files?.length || !key ? [] : choicesOfRoom(replay)),
    shown.shareButton() || "",
    element("a", { class: "button", href: addressOf("/replay") }, _("Open a record")),
  );
}

/** @param {Replay} replay */
function choicesOfRoom({ round, game }) {
  const copyLink = () => copy(origin + location.pathname + location.hash);
  const link = { key: "link", label: _("Copy a link to this moment"), run: copyLink };
  return [
    hasServer ? button({ ...link, look: "primary" }) : "",
    recordLink(round),
    element("a", { class: "button", href: addressOf(`/w/${key}`, game) }, _("Standings")),
  ];
}

/**
 * With no server a reply has no address, so the link gets a copy of it.
 * @param {number} round
 */
function recordLink(round) {
  const path = `/galleries/${key}/rounds/${round}`;
  const download = `tile-and-tell-${round}.json`;
  const link = element("a", { class: "button", download }, _("Download the record"));
  const address = hasServer
    ? Promise.resolve(`/api/v1${path}`)
    : request(path, {}).then(async (reply) => URL.createObjectURL(await reply.blob()));
  address.then((href) => link.setAttribute("href", href));
  return link;
}

function openChosenFile() {
  if (fileInput.files?.[0]) open(1, fileInput.files[0]);
}

setUpPage();
setUpSounds();
showReturnLink(key);
fileInput.addEventListener("click", () => {
  // Otherwise, choosing the same file again after correcting it would fire no change event.
  fileInput.value = "";
});
fileInput.addEventListener("change", openChosenFile);
addEventListener("keydown", ({ key: pressed, target, altKey, defaultPrevented }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[pressed];
  const isTaken = target instanceof Element && target.closest("input, select, dialog");
  if (step && !isTaken && !defaultPrevented && !altKey) viewer?.move(step);
});
if (key) open(Number(number));
