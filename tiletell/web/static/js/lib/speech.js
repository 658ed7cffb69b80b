/** Reading Chinese aloud, where the browser has a Mandarin voice. */

const synthesis = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);
const MANDARIN = /^(zh|cmn)(?!.*(hk|mo|yue))/i;

let allowed = false;

/** @param {boolean} on */
export function allowSpeech(on) {
  allowed = on;
  if (!on) synthesis?.cancel();
}

/** One that runs on the device comes first, since it sends the text nowhere. */
function voice() {
  const voices = synthesis?.getVoices().filter(({ lang }) => MANDARIN.test(lang)) ?? [];
  return voices.find(({ localService }) => localService) ?? voices[0];
}

/** @param {(hasVoice: boolean) => void} report Called again when the browser's voices load. */
export function watchForVoice(report) {
  const check = () => report(Boolean(voice()));
  if (synthesis) synthesis.onvoiceschanged = check;
  check();
}

/** @param {string} text */
export function speak(text) {
  const chosen = allowed && !document.hidden && voice();
  if (!chosen) return;
  const settings = { voice: chosen, lang: chosen.lang, rate: 0.9 };
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), settings));
}
