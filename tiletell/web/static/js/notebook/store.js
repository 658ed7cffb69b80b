/** Keeping My words in the browser. Every change reads it again, since another tab may have written. */

import { toast } from "../components/toast.js";
import { localStore, sessionStore } from "../lib/storage.js";
import { _ } from "../lib/translate.js";
import { notebookFrom, withFormat } from "./file.js";
import { emptyNotebook, merge } from "./notebook.js";

/** @import { Notebook } from "./notebook.js" */

const KEY = "words";

/** What could not be stored. The tab keeps it, so that it can still be saved as a file. @type {unknown} */
let unsaved = sessionStore.get(KEY, null);
let hasWarned = false;

/** @param {unknown} stored */
function read(stored) {
  try {
    return stored === null ? emptyNotebook() : notebookFrom(stored);
  } catch {
    return null;
  }
}

export function readNotebook() {
  const notebook = read(localStore.get(KEY, null)) ?? emptyNotebook();
  const extra = unsaved ? read(unsaved) : null;
  if (extra) merge(notebook, extra);
  return notebook;
}

/**
 * A stored copy that cannot be read may be a newer version's, so it is never written over.
 * @param {(notebook: Notebook) => unknown} change
 */
export function changeNotebook(change) {
  const notebook = readNotebook();
  change(notebook);
  const data = withFormat(notebook);
  const areReadable = read(localStore.get(KEY, null)) && read(data);
  const isSaved = Boolean(areReadable) && localStore.set(KEY, data);
  unsaved = isSaved ? null : data;
  sessionStore.set(KEY, unsaved);
  if (!isSaved && !hasWarned) toast(storageWarning());
  hasWarned = !isSaved;
  dispatchEvent(new Event("notebook"));
}

/** Empty while all is well. */
export function storageWarning() {
  if (!unsaved && localStore.set("writable", true) && read(localStore.get(KEY, null))) return "";
  return _(
    "This browser cannot store My words: its storage is full, off or damaged. New words last only in this tab, so save a file from My words.",
  );
}
