import { onSubmit, openDialog, setUpPage } from "../controls.js";
import { find, findAll } from "../dom.js";
import { faceRow } from "../faces/tiles.js";
import { browserMemory } from "../memory.js";
import { pastRoomRow, pastRooms } from "../past-rooms.js";
import { _ } from "../translate.js";
import { setUpClassic } from "./classic.js";
import { keepChoices, openRoom, recallChoices } from "./opening.js";

const nameInput = find("#name", HTMLInputElement);
const companionsForm = find("#companions", HTMLFormElement);
const dictionary = find("#dictionary", HTMLSelectElement);
const botsForm = find("#bots", HTMLFormElement);
const companionInputs = [...companionsForm.querySelectorAll("input")];

function fillIn() {
  nameInput.value ||= browserMemory.recall("name", "");
  const names = browserMemory.recall("companions", [nameInput.value]);
  companionInputs.forEach((input, index) => {
    input.value ||= names[index] ?? "";
  });

  recallChoices(botsForm, "practice", { count: "2", level: "easy" });

  const rooms = pastRooms();
  find("#past").hidden = rooms.length === 0;
  find("#past-rooms").replaceChildren(...rooms.map(pastRoomRow));
  find("#learn").hidden =
    browserMemory.recall("learned", false) || rooms.some((room) => room.rounds > 0);
}

setUpPage();
setUpClassic();
for (const place of findAll("[data-faces]"))
  place.append(faceRow(place.dataset.faces?.split(" ") ?? []));
fillIn();
addEventListener("pageshow", fillIn);
if (location.hash === "#practice") openDialog("practice");

// Asking for the class link of the new choice is what makes the browser keep it.
dictionary.addEventListener("change", () => {
  history.replaceState(null, "", `/?dictionary=${dictionary.value}`);
  fetch(location.href, { method: "HEAD" }).catch(() => {});
  for (const heading of findAll(".class-name"))
    heading.textContent = dictionary.selectedOptions[0].text;
});

nameInput.addEventListener("input", () => browserMemory.keep("name", nameInput.value.trim()));

onSubmit(find("#new-room", HTMLFormElement), () => openRoom({ name: nameInput.value }));

onSubmit(companionsForm, () => {
  const names = companionInputs.map((input) => input.value).filter(Boolean);
  browserMemory.keep("companions", names);
  return openRoom({ name: names[0], companions: names.slice(1) });
});
onSubmit(botsForm, () => {
  const chosen = keepChoices(botsForm, "practice");
  return openRoom({
    name: nameInput.value.trim() || _("Player"),
    bots: Array(Number(chosen.count)).fill(chosen.level),
    options: { homophones: "homophones" in chosen },
  });
});
