/** Settings saved in the browser. They also apply on pages that have no switch for them. */

import { allowSound } from "./sounds.js";
import { allowSpeech, watchForVoice } from "./speech.js";
import { localStore } from "./storage.js";
import { language } from "./translate.js";

export function setUpPreferences() {
  const classes = document.documentElement.classList;
  bindPreference("pinyin", true, (on) => classes.toggle("with-pinyin", on));
  bindPreference("labels", language === "en", (on) => classes.toggle("with-labels", on));
  bindPreference("sound", true, allowSound);
  bindPreference("speech", true, allowSpeech);
  watchForVoice((hasVoice) =>
    document.querySelector("#read-aloud")?.toggleAttribute("hidden", !hasVoice),
  );
}

/**
 * @param {string} name
 * @param {boolean} usual
 * @param {(on: boolean) => unknown} apply
 */
export function bindPreference(name, usual, apply) {
  const isOn = localStore.get(name, usual);
  apply(isOn);
  const input = document.querySelector(`#${name}-switch`);
  if (!(input instanceof HTMLInputElement)) return;
  input.checked = isOn;
  input.addEventListener("change", () => {
    localStore.set(name, input.checked);
    apply(input.checked);
  });
}
