/** The dialog to save or send a picture. */

import { errorMessage } from "../lib/api.js";
import { element, find } from "../lib/dom.js";
import { _, listOf } from "../lib/translate.js";
import { button, openDialog } from "./controls.js";
import { spokenText } from "./tiles.js";
import { toast } from "./toast.js";

/** @import { PictureSubject } from "./paint-picture.js" */

const FILE_NAME = "tile-and-tell.png";

/** @param {PictureSubject} subject */
export function pictureButton(subject) {
  const run = () => show(subject).catch((failure) => toast(errorMessage(failure)));
  return button({ key: "picture", label: _("Picture"), run });
}

/**
 * The first three places from left to right, with the winner in the middle, and everyone else.
 * @param {import("api-types").Match["podium"]} podium
 */
export function arrangePodium(podium) {
  const count = Math.min(4, podium.filter(({ place }) => place <= 3).length);
  const [first, second, ...rest] = podium.slice(0, count);
  return { steps: [second, first, ...rest].filter(Boolean), others: podium.slice(count) };
}

/** @param {PictureSubject} subject */
async function show(subject) {
  const { paint } = await import("./paint-picture.js");
  const canvas = paint(subject, arrangePodium(subject.podium ?? []));
  // A chat app's own browser can save a data address by long press, but not a blob.
  const address = canvas.toDataURL("image/png");
  const places = (subject.podium ?? []).map(
    ({ place, name, score }) => `${place}. ${name} ${score}`,
  );
  const alt = listOf(
    [subject.title, ...places, ...subject.parts.map(spokenText), subject.note].filter(Boolean),
  );
  const save = element("a", { class: "button", href: address, download: FILE_NAME }, _("Save"));
  find("#picture-body").replaceChildren(
    element("img", { src: address, alt }),
    element(
      "p",
      { class: "aside" },
      _("On a phone, press and hold the picture to save or send it."),
    ),
    element("div", { class: "button-row" }, save),
  );
  openDialog("picture");
  canvas.toBlob((blob) => {
    const files = blob ? [new File([blob], FILE_NAME, { type: blob.type })] : [];
    // Closing the share dialog rejects the promise. That is not an error.
    const run = () => navigator.share({ files }).catch(() => {});
    if (navigator.canShare?.({ files })) {
      save.after(button({ key: "send", label: _("Send"), look: "primary", run }));
    }
  });
}
