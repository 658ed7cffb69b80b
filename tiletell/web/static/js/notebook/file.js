/** The file that moves My words to another browser. The browser's own copy has the same form. */

import { _ } from "../lib/translate.js";
import { emptyNotebook, merge } from "./notebook.js";
import { INTERVALS } from "./schedule.js";

/** @import { Notebook } from "./notebook.js" */

const FORMAT = "tiletell-words";
const VERSION = 1;
const MAX_MEGABYTES = 5;
const LAST_TIME = Date.UTC(9999, 0);

/** Its message is for the reader. */
export class UnreadableNotebook extends Error {}

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isChinese = (value) => typeof value === "string" && /^\p{Script=Han}{1,20}$/u.test(value);
/** @type {Check} */
const isChineseOrEmpty = (value) => value === "" || isChinese(value);
/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isTime = (value) => Number.isInteger(value) && value >= 0 && value <= LAST_TIME;
/** @type {Check} */
const isSense = (value) => isText(value?.pinyin) && isText(value?.english);

const ENTRY = { text: isChinese, traditional: isChinese, met: isTime };

/** @type {Record<import("./notebook.js").ListName, Record<string, Check>>} */
const FIELDS = {
  words: {
    ...ENTRY,
    senses: (value) => Array.isArray(value) && value.length > 0 && value.every(isSense),
    hsk: (value) => value === null || (Number.isInteger(value) && value > 0 && value < 10),
    step: (value) => Number.isInteger(value) && value in INTERVALS,
    reviewed: isTime,
    dealt: isTime,
  },
  sentences: { ...ENTRY, pinyin: isText, english: isText },
  mistakes: {
    ...ENTRY,
    fix: isChineseOrEmpty,
    fix_traditional: isChineseOrEmpty,
    fix_pinyin: isText,
    explanation: isText,
    explanation_zh: isText,
  },
};

/** @param {Notebook} notebook */
export function withFormat(notebook) {
  return { format: FORMAT, version: VERSION, ...notebook };
}

/**
 * @param {any} data Parsed JSON.
 * @returns {Notebook}
 */
export function notebookFrom(data) {
  if (data?.format !== FORMAT || !Number.isInteger(data.version)) throw notMyWords();
  if (data.version > VERSION)
    throw new UnreadableNotebook(_("That file is from a newer version of Tile & Tell."));
  for (const [list, fields] of Object.entries(FIELDS)) {
    if (!Array.isArray(data[list])) throw damaged(list);
    for (const [index, entry] of data[list].entries()) {
      const wrong = Object.keys(fields).find((field) => !fields[field](entry?.[field]));
      if (wrong) throw damaged(`${list} ${index + 1}, ${wrong}`);
    }
  }
  if (!Array.isArray(data.removed) || !data.removed.every(isChinese)) throw damaged("removed");
  const notebook = emptyNotebook();
  merge(notebook, data);
  return notebook;
}

/**
 * An editor may have saved it again as UTF-16, which then begins with a byte order mark.
 * @param {Blob} file
 */
export async function readFile(file) {
  if (file.size > MAX_MEGABYTES * 1_000_000) {
    const details = { count: MAX_MEGABYTES };
    throw new UnreadableNotebook(_("That file is over {count} MB, so it was not read.", details));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  let data;
  try {
    data = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (failure) {
    if (failure instanceof SyntaxError) throw notMyWords();
    throw new UnreadableNotebook(
      _("That file is not UTF-8 text. If you edited it, save it as UTF-8."),
    );
  }
  return notebookFrom(data);
}

function notMyWords() {
  return new UnreadableNotebook(
    _("That is not a whole My words file. Choose the .json file that “Save a file” made."),
  );
}

/** @param {string} place */
function damaged(place) {
  return new UnreadableNotebook(
    _("That file is damaged at “{place}”. Nothing was added.", { place }),
  );
}
