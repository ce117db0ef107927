import { announce } from "./announcer.js";
import { fill, h } from "./dom.js";
import { Watched } from "./watched.js";

/** @import { Visit } from "../routes.js" */
/** @import { Child } from "./dom.js" */
/** @typedef {() => Promise<void>} Reload */

/**
 * Shows what `load` gives, and draws it again whenever it has changed. The focus stays where it
 * was, and so do the open sections that have an id.
 * @template State
 * @param {Visit} visit
 * @param {() => Promise<State>} load
 * @param {(state: State, reload: Reload, adopt: (fresh: State) => void) => Child[]} page
 * @param {object} options
 * @param {string} options.look
 * @param {(state: State) => boolean} [options.isPending] while it is, `load` is polled
 * @param {number} [options.pollMs]
 * @param {string} [options.settled] announced when it is no longer pending
 */
export async function showLive({ left, show }, load, page, options) {
  const { look, isPending = () => false, pollMs = 2500, settled } = options;
  const updates = new Watched();
  /** @type {State} */
  let state = await load();
  let latest = 0;

  /** @param {State} fresh */
  function adopt(fresh) {
    latest++;
    if (left.aborted || JSON.stringify(fresh) === JSON.stringify(state)) return;
    if (settled && isPending(state) && !isPending(fresh)) announce(settled);
    state = fresh;
    updates.changed();
  }

  async function reload() {
    const asked = ++latest;
    const fresh = await load();
    if (asked === latest) adopt(fresh);
  }

  async function poll() {
    if (left.aborted) return;
    if (isPending(state) && !document.hidden) await reload().catch(() => {}); // until the next
    setTimeout(poll, pollMs);
  }

  setTimeout(poll, pollMs);
  show((erased) => {
    const element = h("div", { class: look });
    const sections = () => [...element.querySelectorAll("details")].filter(({ id }) => id);
    updates.watch(() => {
      const wasOpen = new Map(sections().map(({ id, open }) => [id, open]));
      const focused = element.contains(document.activeElement) && document.activeElement?.id;
      fill(element, ...page(state, reload, adopt));
      for (const section of sections()) section.open = wasOpen.get(section.id) ?? section.open;
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    }, erased);
    return element;
  });
}
