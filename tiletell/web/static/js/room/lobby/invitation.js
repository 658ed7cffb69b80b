/** The room's links: one that seats a friend, and one for onlookers. */

import { find, findAll } from "../../lib/dom.js";
import { copy, isLocalOnly, origin } from "../../lib/sharing.js";

/**
 * @param {string} code
 * @param {import("../seat.js").Seat} seat
 */
export function setUpInvitations(code, seat) {
  for (const invitation of findAll(".invitation")) {
    const link = find(".link", HTMLInputElement, invitation);
    link.value = `${origin}/r/${code}`;
    const picture = `/r/${code}/qr.svg?${new URLSearchParams({ origin })}`;
    find(".qr", HTMLImageElement, invitation).src = picture;
    find(".local-only", HTMLElement, invitation).hidden = !isLocalOnly;
    find(".copy-link", HTMLElement, invitation).addEventListener("click", () => copy(link.value));
  }

  const galleryLink = find("#gallery-link", HTMLInputElement);
  seat.addEventListener("change", () => {
    if (!seat.gallery || galleryLink.value) return;
    galleryLink.value = `${origin}/w/${seat.gallery}`;
    find("#open-gallery", HTMLAnchorElement).href = `/w/${seat.gallery}`;
  });
  find("#copy-gallery").addEventListener("click", () => copy(galleryLink.value));
}
