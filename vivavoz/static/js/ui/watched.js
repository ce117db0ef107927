/** State that views follow. */
export class Watched {
  #events = new EventTarget();

  /**
   * Runs `update` now and after every change.
   * @param {() => void} update
   * @param {AbortSignal} until
   */
  watch(update, until) {
    this.#events.addEventListener("change", update, { signal: until });
    update();
  }

  changed() {
    this.#events.dispatchEvent(new Event("change"));
  }
}
