import { clock, number, t } from "../i18n.js";
import { h, svg } from "../ui/dom.js";
import { facts } from "../ui/parts.js";

/** @import { Fluency, Span } from "../types.js" */

const LONG_PAUSE_S = 2;

/**
 * One answer from its first sound to its last: speech, pauses and fillers.
 * @param {Span[]} spans
 * @param {Fluency} fluency
 */
export function timeline(spans, { pauses, fillers, wpm }) {
  const start = spans[0].start;
  const length = Math.max(...[...spans, ...fillers].map((span) => span.end)) - start;
  const percent = (/** @type {number} */ seconds) => `${(100 * seconds) / length}%`;
  const across = (/** @type {Span} */ span) => ({
    x: percent(span.start - start),
    width: percent(span.end - span.start),
  });
  const caption = facts(
    clock(length),
    wpm !== null && t("timeline.wpm", { wpm: number(wpm) }),
    t("timeline.pauses", { count: pauses.length }),
    t("timeline.fillers", { count: fillers.length }),
  );

  return h(
    "figure",
    { class: "stack tight" },
    svg(
      "svg",
      { class: "timeline", height: 30, "aria-hidden": true },
      svg("line", { class: "grid", x2: "100%", y1: 21, y2: 21 }),
      spans.map((span) =>
        svg("rect", { class: "speech", ...across(span), y: 13, height: 16, rx: 4 }),
      ),
      pauses
        .filter((pause) => pause.end - pause.start >= LONG_PAUSE_S)
        .map((pause) => svg("rect", { class: "long-pause", ...across(pause), y: 19, height: 4 })),
      fillers.map((filler) =>
        svg(
          "circle",
          { class: "filler", cx: percent((filler.start + filler.end) / 2 - start), cy: 5, r: 4 },
          svg("title", {}, filler.text),
        ),
      ),
    ),
    h("figcaption", { class: "hint" }, caption),
  );
}

export function timelineKey() {
  return /** @type {const} */ (["speech", "long-pause", "filler"]).map((kind) =>
    h("span", { class: `key ${kind}` }, t(`timeline.key.${kind}`)),
  );
}
