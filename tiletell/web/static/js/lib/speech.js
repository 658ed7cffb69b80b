/** Reading Chinese aloud, where the browser has a Mandarin voice. */

const synthesis = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);
const MANDARIN = /^(zh|cmn)(?!.*(hk|mo|yue))/i;

let allowed = false;
/** @type {(() => void)[]} */
const voiceWatchers = [];

if (synthesis) {
  synthesis.onvoiceschanged = () => {
    for (const check of voiceWatchers) check();
  };
}

/** @param {boolean} on */
export function allowSpeech(on) {
  allowed = on;
  if (!on) stopSpeaking();
}

export function stopSpeaking() {
  synthesis?.cancel();
}

/** One that runs on the device comes first, since it sends the text nowhere. */
function voice() {
  const voices = synthesis?.getVoices().filter(({ lang }) => MANDARIN.test(lang)) ?? [];
  return voices.find(({ localService }) => localService) ?? voices[0];
}

/** @param {(hasVoice: boolean) => void} report Called again when the browser's voices load. */
export function watchForVoice(report) {
  const check = () => report(Boolean(voice()));
  voiceWatchers.push(check);
  check();
}

/**
 * Unasked, so only if the player allows it.
 * @param {string} text
 */
export function speak(text) {
  if (allowed && !document.hidden) say(text, 0.9);
}

/**
 * When asked: at once, and slowly enough to hear the tones.
 * @param {string} text
 */
export function pronounce(text) {
  stopSpeaking();
  say(text, 0.75);
}

/**
 * @param {string} text
 * @param {number} rate
 */
function say(text, rate) {
  const chosen = voice();
  if (!chosen) return;
  const settings = { voice: chosen, lang: chosen.lang, rate };
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), settings));
}
