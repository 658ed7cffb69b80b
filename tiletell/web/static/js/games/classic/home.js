import { onSubmit } from "../../components/controls.js";
import { createRoom, loadChoices, saveChoices } from "../../components/create-room.js";
import { find } from "../../lib/dom.js";
import { localStore } from "../../lib/storage.js";
import { _ } from "../../lib/translate.js";

const USUAL = { company: "bots", level: "easy", length: "round", scoring: "classical" };
const RIVALS = 3;

const form = find("#classic-form", HTMLFormElement);
const ownName = find("#classic-player-1", HTMLInputElement);

find("#classic").addEventListener("open", () => {
  loadChoices(form, "classic", USUAL);
  ownName.value ||= localStore.get("name", "");
  showWhatApplies();
});
form.addEventListener("change", showWhatApplies);
onSubmit(form, () => {
  const { company, level, length, scoring } = saveChoices(form, "classic");
  const [name, ...companions] = new FormData(form).getAll("name").map(String);
  if (name) localStore.set("name", name.trim());
  return createRoom({
    game: "classic",
    name: name ?? (localStore.get("name", "") || _("Player")),
    companions,
    bots: company === "bots" ? Array(RIVALS).fill(level) : [],
    options: { length, scoring },
  });
});

function showWhatApplies() {
  const company = String(new FormData(form).get("company"));
  for (const part of form.querySelectorAll("fieldset")) {
    if (part.dataset.for) part.hidden = part.disabled = !part.dataset.for.includes(company);
  }
}
