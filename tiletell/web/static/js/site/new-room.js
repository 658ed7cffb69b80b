/**
 * A game against bots is opened by its own page, so that the engine need not start on the home page
 * too. A room with players' names is opened at once, since its form must show a refused name.
 */

import { embedded } from "../lib/dom.js";
import { sessionStore } from "../lib/storage.js";
import { ask, isRunning } from "./engine.js";

/** @import { EngineReply } from "./worker.js" */

const KEY = "new-room";

/** @type {Promise<EngineReply> | null} */
let opening = null;

/**
 * @param {string} path
 * @param {unknown} body
 * @returns {EngineReply | null} Null if the engine must answer now.
 */
export function leaveForRoomPage(path, body) {
  if (path !== "/rooms" || isRunning() || !JSON.parse(String(body)).bots?.length) return null;
  /** @type {{letters: string, length: number}} */
  const { letters, length } = embedded("room-codes");
  const draws = crypto.getRandomValues(new Uint32Array(length));
  const code = [...draws].map((draw) => letters[draw % letters.length]).join("");
  return sessionStore.set(KEY, { code, body }) ? { status: 201, text: `{"code":"${code}"}` } : null;
}

/**
 * @param {string} path
 * @param {string} languages
 * @returns {Promise<EngineReply | null>} The refusal, if the room could not be opened.
 */
export async function openLeftRoom(path, languages) {
  const { code, body } = sessionStore.get(KEY, { code: "", body: "" });
  if (path !== `/rooms/${code}`) return null;
  const bytes = new TextEncoder().encode(body).buffer;
  opening ??= ask({ method: "POST", path: "/rooms", languages, bytes, code });
  const reply = await opening;
  return reply.status === 201 ? null : reply;
}
