/** Choosing a deal: a layout with a number, or a game left unfinished. */

import { button, onSubmit } from "../../components/controls.js";
import { element, embedded, find, findAll, setText } from "../../lib/dom.js";
import { localStore } from "../../lib/storage.js";
import { _ } from "../../lib/translate.js";
import { bestTimes, isSameDeal, unfinishedGames } from "./saves.js";
import { clockText } from "./stopwatch.js";

/** @import { DealName } from "./game.js" */

/** Short enough to read out to a friend. */
const NUMBERS = 1_000_000;
const NARROW = 600;

/** @type {Record<string, string>} */
const TITLES = embedded("titles");

const dialog = find("#new-game", HTMLDialogElement);
const form = find("#chooser", HTMLFormElement);
const numberInput = find("#number", HTMLInputElement);

/** @param {DealName} name */
export function titleOf({ layout, number }) {
  return _("{layout}, deal {number}", { layout: TITLES[layout], number });
}

/**
 * The deal in the address, else the last game, else a new one on the layout last chosen.
 * An address may name only a layout.
 * @returns {DealName}
 */
export function firstDeal() {
  // The turtle is too wide for an upright phone to show whole.
  const layout = localStore.get("solitaire.layout", innerWidth < NARROW ? "gate" : "turtle");
  const asked = embedded("asked");
  if (asked.number !== null) return asked;
  const last = unfinishedGames().find((game) => game.layout === (asked.layout ?? game.layout));
  return last ?? anyDeal(asked.layout ?? layout);
}

/**
 * @param {() => DealName | undefined} current
 * @param {(name: DealName) => Promise<void>} open
 */
export function setUpChooser(current, open) {
  /** @param {DealName} name */
  async function choose(name) {
    localStore.set("solitaire.layout", name.layout);
    dialog.close();
    await open(name);
  }

  dialog.addEventListener("open", () => {
    const playing = current() ?? firstDeal();
    numberInput.value = "";
    find(`#layouts [value=${playing.layout}]`, HTMLInputElement).checked = true;
    for (const place of findAll("[data-best]")) {
      const best = bestTimes()[place.dataset.best ?? ""];
      setText(place, best === undefined ? "" : _("Best {time}", { time: clockText(best) }));
    }
    const buttons = unfinishedGames()
      .filter((game) => !isSameDeal(game, playing))
      .map((game) =>
        button({
          key: "resume",
          label: `${titleOf(game)} · ${clockText(game.elapsed)}`,
          run: () => choose(game),
        }),
      );
    const heading = element("h3", {}, _("Unfinished"));
    find("#unfinished").replaceChildren(...(buttons.length > 0 ? [heading, ...buttons] : []));
  });
  onSubmit(form, () => {
    const layout = String(new FormData(form).get("layout"));
    return choose(
      numberInput.value ? { layout, number: numberInput.valueAsNumber } : anyDeal(layout),
    );
  });
}

/** @param {string} layout */
function anyDeal(layout) {
  return { layout, number: Math.floor(Math.random() * NUMBERS) };
}
