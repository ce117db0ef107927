/**
 * Draws a screen from its state. It is called again when the language changes.
 * @callback View
 * @param {AbortSignal} erased fires when this drawing leaves the page
 * @returns {HTMLElement}
 */

/**
 * @typedef {object} Visit
 * @property {string} id the address's last part
 * @property {AbortSignal} left fires when the user goes elsewhere
 * @property {(view: View) => void} show
 */

/** @typedef {(visit: Visit) => Promise<void>} Screen */

export const routes = {
  setup: "#/",
  history: "#/history",
  interview: (/** @type {string} */ id) => `#/interview/${id}`,
  report: (/** @type {string} */ id) => `#/report/${id}`,
};
