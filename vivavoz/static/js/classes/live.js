import { h, refill } from "../ui/dom.js";
import { Watched } from "../ui/watched.js";

/** @import { Visit } from "../routes.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {() => Promise<void>} Reload */

/**
 * Shows what `load` gives, and draws it again whenever a reload finds that it has changed.
 * @template State
 * @param {Visit} visit
 * @param {() => Promise<State>} load
 * @param {(state: State, reload: Reload) => Child[]} page
 * @param {{ look?: string, pollMs?: number }} options
 */
export async function showLive({ left, show }, load, page, { look = "", pollMs } = {}) {
  let state = await load();
  let latest = 0;
  const updates = new Watched();

  async function reload() {
    const asked = ++latest;
    const fresh = await load();
    if (asked !== latest || JSON.stringify(fresh) === JSON.stringify(state)) return;
    state = fresh;
    updates.changed();
  }

  async function poll() {
    if (left.aborted) return;
    if (!document.hidden) await reload().catch(() => {}); // what is shown stays until the next
    setTimeout(poll, pollMs);
  }

  if (pollMs) setTimeout(poll, pollMs);
  show((erased) => {
    const element = h("div", { class: `classes stack loose ${look}` });
    updates.watch(() => refill(element, ...page(state, reload)), erased);
    return element;
  });
}
