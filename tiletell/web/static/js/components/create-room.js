/** Creating a room from the home page, and saving the choices in its forms. */

import { call } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { localStore } from "../lib/storage.js";

/** Set from the first click until the page is shown again, so that two clicks make one room. */
let leaving = false;

addEventListener("pageshow", () => {
  leaving = false;
});

/** @param {{name: string, [setting: string]: unknown}} room */
export async function createRoom(room) {
  if (leaving) return;
  const { code } = await call("/rooms", {
    ...room,
    dictionary: find("#dictionary", HTMLSelectElement).value,
  });
  leaving = true;
  location.assign(`/r/${code}`);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} key
 * @param {Record<string, string>} usual
 */
export function loadChoices(form, key, usual) {
  const chosen = { ...usual, ...localStore.get(key, usual) };
  for (const input of form.querySelectorAll("input"))
    input.checked = chosen[input.name] === input.value;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} key
 */
export function saveChoices(form, key) {
  const chosen = Object.fromEntries(new FormData(form));
  localStore.set(key, chosen);
  return chosen;
}
