import { h } from "./dom.js";

const LINGER_MS = 10_000;

const region = document.body.appendChild(h("div", { class: "unseen", "aria-live": "polite" }));
let holding = false;
let held = "";

/**
 * Tells a screen reader something that did not move the focus.
 * @param {string} message
 */
export function announce(message) {
  if (holding) {
    held = message;
    return;
  }
  const line = region.appendChild(h("p", {}, message));
  setTimeout(() => line.remove(), LINGER_MS);
}

/**
 * While the interviewer speaks, announcements wait, and only the latest is kept.
 * @param {boolean} hold
 */
export function holdAnnouncements(hold) {
  holding = hold;
  if (hold || !held) return;
  announce(held);
  held = "";
}
