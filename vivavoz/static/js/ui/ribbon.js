import { svg } from "./dom.js";
import { every } from "./timer.js";

const THREADS = 72;
const TICK_MS = 70;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ level: number, dye: "indigo" | "cochineal" }} Thread */

/**
 * The level meter: the last five seconds of sound, dyed by who made it.
 * With reduced motion it does not scroll, and lights up from the left instead.
 * @param {() => Thread} sample
 * @param {AbortSignal} until
 */
export function ribbon(sample, until) {
  const lines = Array.from({ length: THREADS }, (_, index) =>
    svg("line", { x1: index + 0.5, x2: index + 0.5 }),
  );
  /** @type {Thread[]} */
  let woven = lines.map(() => ({ level: 0, dye: "indigo" }));

  function weave() {
    const now = sample();
    woven = stillness.matches
      ? woven.map((_, index) => ({ ...now, level: index < now.level * THREADS ? 0.5 : 0 }))
      : [...woven.slice(1), now];
    woven.forEach(({ level, dye }, index) => {
      const reach = 1 + 42 * level ** 1.5;
      lines[index].setAttribute("y1", String(50 - reach));
      lines[index].setAttribute("y2", String(50 + reach));
      lines[index].setAttribute("class", level > 0.1 ? dye : "slack");
    });
  }

  every(TICK_MS, weave, until);
  return svg(
    "svg",
    {
      class: "ribbon",
      viewBox: `0 0 ${THREADS} 100`,
      preserveAspectRatio: "none",
      "aria-hidden": true,
    },
    lines,
  );
}
