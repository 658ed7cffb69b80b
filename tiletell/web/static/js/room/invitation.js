/** The room's link and its QR code. */

import { find, findAll } from "../dom.js";
import { toast } from "../toast.js";
import { _ } from "../translate.js";

/**
 * @param {string} code
 * @param {string} lanOrigin Where phones reach the server, if it was started with --lan.
 */
export function setUpInvitations(code, lanOrigin) {
  const onLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const origin = (onLoopback && lanOrigin) || location.origin;
  for (const invitation of findAll(".invitation")) {
    const link = find(".link", HTMLInputElement, invitation);
    link.value = `${origin}/r/${code}`;
    const picture = `/r/${code}/qr.svg?${new URLSearchParams({ origin })}`;
    find(".qr", HTMLImageElement, invitation).src = picture;
    find(".local-only", HTMLElement, invitation).hidden = !onLoopback || Boolean(lanOrigin);
    find(".copy-link", HTMLElement, invitation).addEventListener("click", () => copy(link));
  }
}

/** @param {HTMLInputElement} link */
async function copy(link) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    // A page on plain HTTP has no clipboard API.
    link.focus();
    link.select();
    copied = document.execCommand("copy");
  }
  toast(copied ? _("Link copied") : _("Press and hold the link to copy it"));
}
