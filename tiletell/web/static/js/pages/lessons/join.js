/** A pupil's way to their table: joining by name, or getting a seat back on another device. */

import { onSubmit, setUpPage } from "../../components/controls.js";
import { toast } from "../../components/toast.js";
import { call, errorMessage, Refusal } from "../../lib/api.js";
import { find, findAll } from "../../lib/dom.js";
import { localStore } from "../../lib/storage.js";

const ASK_AGAIN_AFTER = 2000;

const path = `/lessons/${find("#lesson").dataset.code}`;
const name = find("#name", HTMLInputElement);
let timer = 0;

/** @param {"join" | "same-name" | "asking"} id */
function show(id) {
  clearTimeout(timer);
  if (!find(`#${id}`).hidden) return;
  for (const card of findAll("#lesson > section")) card.hidden = card.id !== id;
  (id === "join" ? name : find(`#${id} h1`)).focus();
}

async function goToTable() {
  try {
    const { room } = await call(path);
    if (room) return location.replace(`/r/${room}`);
    show("asking");
  } catch (failure) {
    if (failure instanceof Refusal && failure.isFinal) {
      find("#join-error").textContent = failure.code === "no_token" ? "" : failure.message;
      return show("join");
    }
    toast(errorMessage(failure));
  }
  timer = setTimeout(goToTable, ASK_AGAIN_AFTER);
}

/** @param {boolean} returning */
async function join(returning) {
  try {
    await call(`${path}/pupils`, { name: name.value, returning });
  } catch (failure) {
    if (!(failure instanceof Refusal && failure.code === "name_in_use")) throw failure;
    find("#same-name-text").textContent = failure.message;
    return show("same-name");
  }
  localStore.set("name", name.value.trim());
  await goToTable();
}

setUpPage();
name.value ||= localStore.get("name", "");
onSubmit(find("#enrol", HTMLFormElement), () => join(false));
find("#its-me").addEventListener("click", () =>
  join(true).catch((failure) => toast(errorMessage(failure))),
);
for (const back of findAll("#other-name, #stop-asking"))
  back.addEventListener("click", () => show("join"));
goToTable();
