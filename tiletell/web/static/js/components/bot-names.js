/** The server names bots in Chinese. A page shows those names in the reader's language. */

import { _, language } from "../lib/translate.js";

/** @import { Player } from "api-types" */

const STORED = /小兔|小狗|小熊/;
/** The fields of a reply that hold players' names. */
const NAME_FIELDS = ["name", "names", "owner"];

/** Everyone but the bots, from each view that has come. @type {Set<string>} */
const people = new Set();
/** By the name that is shown. @type {Map<string, string>} */
const storedNames = new Map();

/**
 * A name that is taken has a number after it, as in "小兔 2".
 * @param {string} stored
 */
export function botName(stored) {
  const shown = stored.replace(
    /^小[兔狗熊](?=( \d+)?$)/,
    (name) => ({ 小兔: _("Rabbit"), 小狗: _("Puppy"), 小熊: _("Bear") })[name] ?? name,
  );
  if (people.has(stored) || people.has(shown)) return stored;
  storedNames.set(shown, stored);
  return shown;
}

/** @param {Player} player */
export function storedName({ name, bot }) {
  return (bot && storedNames.get(name)) || name;
}

/**
 * Renames the bots in a reply. Only a view says who is a bot, so a page asks for one first.
 * @param {{players?: Player[], jurors?: Player[]}} reply
 * @param {string} json The same reply, as it was sent.
 */
export function renameBots(reply, json) {
  for (const { name, bot } of [...(reply.players ?? []), ...(reply.jurors ?? [])])
    if (!bot) people.add(name);
  if (language === "en" && STORED.test(json)) renameWithin(reply, false);
}

/**
 * @param {Record<string, any>} value
 * @param {boolean} holdsNames
 */
function renameWithin(value, holdsNames) {
  for (const [key, inner] of Object.entries(value)) {
    const isName = holdsNames || NAME_FIELDS.includes(key);
    if (typeof inner === "string" && isName) value[key] = botName(inner);
    else if (inner && typeof inner === "object") renameWithin(inner, key === "names");
  }
}
