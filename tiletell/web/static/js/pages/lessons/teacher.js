/** The teacher's desk and the projector: the invitation, and the dialogs for a pupil and a line. */

import "../admin.js";
import { openDialog } from "../../components/controls.js";
import { find, findAll } from "../../lib/dom.js";
import { copy, isLocalOnly, origin } from "../../lib/sharing.js";
import { keepPageLive } from "./live-page.js";

function showInvitation() {
  const { path } = find(".lesson-invitation").dataset;
  find(".qr", HTMLImageElement).src = `${path}/qr.svg?${new URLSearchParams({ origin })}`;
  find(".address").textContent = origin.replace(/^http:\/\//, "");
  find(".local-only").hidden = !isLocalOnly;
  document.querySelector("#copy-link")?.addEventListener("click", () => copy(origin + path));
}

/** @param {DOMStringMap} chosen Of the pupil's or the line's button. */
function openEditor({ edits = "", url = "", text = "", said = "", isHidden, isWrong, table }) {
  const dialog = openDialog(edits);
  /** @type {Record<string, boolean>} */
  const useless = {
    hide: isHidden === "true",
    show: isHidden === "false",
    right: isWrong === "false",
  };
  for (const button of findAll(`#${edits} [data-step]`)) {
    const { step = "" } = button.dataset;
    button.setAttribute("formaction", url.replace(/STEP$/, step));
    button.hidden = useless[step] ?? false;
  }
  const input = find(".field input", HTMLInputElement, dialog);
  input.value = text;
  if (edits === "line") {
    find("#line-said").textContent = said;
    input.focus();
    return;
  }
  find("#pupil-title").textContent = text;
  for (const group of dialog.querySelectorAll("optgroup"))
    group.hidden = group.disabled = group.dataset.table === table;
  find("option:enabled", HTMLOptionElement, dialog).selected = true;
}

showInvitation();
addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-edits]");
  if (button instanceof HTMLElement) openEditor(button.dataset);
});
keepPageLive(find("#act").dataset.page ?? "");
