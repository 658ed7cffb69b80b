/** The host's settings form. Its fields are named after the game's options. */

import { isConfirmed } from "../../components/controls.js";
import { find, setText } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { roundName } from "../results/podium.js";
import { viewer } from "../seat.js";

/** @import { View } from "api-types" */

const form = find("#settings", HTMLFormElement);
const dictionary = find("#dictionary", HTMLSelectElement);
const inputs = [...form.querySelectorAll("input")];
const selects = [...form.querySelectorAll("select")].filter((select) => select.name);
const clockInputs = inputs.filter((input) => input.type === "number");

/** @type {Record<string, Record<string, number | null>>} */
const presets = JSON.parse(form.dataset.clockPresets ?? "{}");

/** Changes on their way to the server, which an older view must not undo on screen. */
let unconfirmed = 0;

/**
 * @param {import("../seat.js").Seat} seat
 * @param {import("../types.js").GamePage} game
 */
export function setUpSettings(seat, game) {
  let queue = Promise.resolve(true);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", async ({ target }) => {
    if (!form.reportValidity()) return;
    const chosen = { options: readOptions(), dictionary: dictionary.value || null };
    // Another dictionary may lack the deck.
    if (target === dictionary && seat.view?.options.deck) chosen.options.deck = null;
    unconfirmed += 1;
    const question = _("This ends the game under way, and its totals start again from zero.");
    const endsGame = seat.view && game.wouldEndGame(seat.view, chosen.options);
    if (!endsGame || (await isConfirmed(question, _("Start a new game")))) {
      queue = queue.then(() => seat.command({ type: "configure", ...chosen }));
    }
    await queue;
    unconfirmed -= 1;
    if (seat.view) drawSettings(seat.view, game);
  });
}

function readOptions() {
  /** @type {Record<string, unknown>} */
  const options = {};
  for (const input of inputs) {
    if (input.type === "checkbox") options[input.name] = switchValue(input, input.checked);
    else if (input.checked) options[input.name] = input.value;
  }
  for (const { name, value } of selects) options[name] = JSON.parse(value);
  if (options.clocks === "custom") {
    const lengths = clockInputs.map(({ name, value }) => [name, value ? Number(value) : null]);
    options.clocks = Object.fromEntries(lengths);
  }
  return options;
}

/**
 * @param {HTMLInputElement} input
 * @param {boolean} isOn
 */
function switchValue(input, isOn) {
  return input.dataset.values?.split(" ")[Number(isOn)] ?? isOn;
}

/** @param {View} view */
export function mayChangeSettings(view) {
  return viewer(view).host || Boolean(view.device);
}

/**
 * @param {View} view
 * @param {import("../types.js").GamePage} game
 */
export function drawSettings(view, game) {
  if (unconfirmed > 0) return;
  dictionary.value = view.dictionary;
  const { clocks } = view.options;
  const custom = typeof clocks === "object";
  const lengths = custom ? clocks : { ...presets[clocks], ...game.lobby?.clocks(view) };
  /** @type {Record<string, unknown>} */
  const shown = { ...view.options, clocks: custom ? "custom" : clocks };
  for (const input of inputs) {
    if (input.type === "checkbox") input.checked = shown[input.name] === switchValue(input, true);
    else if (input.type === "radio") input.checked = shown[input.name] === input.value;
    else if (input !== document.activeElement) input.value = String(lengths[input.name] ?? "");
  }
  for (const select of selects) select.value = JSON.stringify(shown[select.name]);

  const mayChange = mayChangeSettings(view);
  find("#settings-fields", HTMLFieldSetElement).disabled = !mayChange;
  find("#host-only").hidden = mayChange;
  find("#custom-clocks").hidden = !custom;
  const seconds = _("Turn {turn} s, claim {claim} s, ballot {ballot} s", lengths);
  setText(find("#clock-lengths"), custom || clocks === "off" ? "" : seconds);

  const unlisted = view.practice ? ".unlisted, .friends-only" : ".unlisted";
  const chosen = inputs.filter((input) => input.checked && !input.closest(unlisted));
  const labels = chosen.map((input) => input.closest("label")?.textContent?.trim());
  const dictionaryName = view.dictionary === "standard" ? "" : dictionary.selectedOptions[0]?.text;
  const summary = [dictionaryName, ...(game.lobby?.settingNames(view) ?? []), ...labels]
    .filter(Boolean)
    .join(" · ");
  const round = roundName(view);
  setText(find("#settings-summary"), summary);
  setText(find("#settings-chip"), summary);
  setText(find("#round-chip"), round);
  setText(find("#menu-summary"), view.round ? `${round} · ${summary}` : summary);
  find("#settings-chip").hidden = find("#round-chip").hidden = view.round === 0;
}
