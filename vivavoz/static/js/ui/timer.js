/**
 * Runs `tick` now, and again at each interval.
 * @param {number} ms
 * @param {() => unknown} tick
 * @param {AbortSignal} until
 */
export function every(ms, tick, until) {
  tick();
  const timer = setInterval(tick, ms);
  until.addEventListener("abort", () => clearInterval(timer));
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
