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

  /**
   * Resolves once `condition` holds, or the time is up.
   * @param {() => boolean} condition
   * @param {number} timeoutMs
   */
  until(condition, timeoutMs) {
    const timeout = AbortSignal.timeout(timeoutMs);
    return new Promise((resolve) => {
      timeout.onabort = resolve;
      this.watch(() => condition() && resolve(null), timeout);
    });
  }

  changed() {
    this.#events.dispatchEvent(new Event("change"));
  }
}
