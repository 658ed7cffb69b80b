/** The page's side of the worker. Until the engine is prepared, every page starts it at once. */

import { localStore } from "../lib/storage.js";
import { saveForOffline, showNotSaved } from "./offline.js";
import { STORAGE_NAME } from "./root.js";
import { showFailure, showProgress, showReady, showWaiting } from "./status.js";

/** @import { EngineReply, EngineRequest, WorkerMessage } from "./worker.js" */

/** Fires "moved" when a bot, the judge or a clock has changed a room. */
export const engineEvents = new EventTarget();

/** By the request's id. @type {Map<number, (reply: EngineReply) => void>} */
const waiting = new Map();
let lastId = 0;
/** Whether an earlier page prepared this version. If its copy is gone, a start is only slower. */
const isPrepared = localStore.get(STORAGE_NAME, "") === import.meta.url;
let worker = isPrepared && document.querySelector("script[data-idle]") ? null : start();
if (!worker) saveForOffline();

export function isRunning() {
  return worker !== null;
}

/**
 * If the engine fails, no reply comes: the page says why, and offers to load again.
 * @param {EngineRequest} request
 * @returns {Promise<EngineReply>}
 */
export function ask(request) {
  worker ??= start();
  worker.postMessage({ id: ++lastId, request });
  showWaiting();
  return new Promise((resolve) => waiting.set(lastId, resolve));
}

function start() {
  const started = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  started.addEventListener("message", ({ data }) => receive(data));
  started.addEventListener("error", (event) => {
    // Otherwise the page takes the error as its own, and says that it did not load.
    event.preventDefault();
    receive({ type: "failed", cause: "start" });
  });
  return started;
}

/** @param {WorkerMessage} message */
function receive(message) {
  switch (message.type) {
    case "progress":
      return showProgress(message.stage, message.done);
    case "downloaded":
      return saveForOffline();
    case "ready":
      localStore.set(STORAGE_NAME, import.meta.url);
      return showReady();
    case "moved":
      return engineEvents.dispatchEvent(new Event("moved"));
    case "reply":
      waiting.get(message.id)?.(message.reply);
      return waiting.delete(message.id);
    case "failed":
      worker?.terminate();
      showNotSaved();
      return showFailure(message.cause);
  }
}

// A page that the browser keeps for its Back button would hold the engine's memory.
addEventListener("pagehide", () => worker?.terminate());
addEventListener("pageshow", ({ persisted }) => persisted && worker && location.reload());
