import { clock, number, t } from "../i18n.js";
import { h, svg } from "../ui/dom.js";
import { facts } from "../ui/parts.js";

/** @import { Fluency, Span } from "../types.js" */

export const LONG_PAUSE_S = 2;

/**
 * One answer from its first sound to its last: speech, pauses and fillers.
 * @param {Span[]} spans
 * @param {Fluency} fluency
 */
export function timeline(spans, fluency) {
  return h(
    "figure",
    { class: "stack tight" },
    speechTrack(spans, fluency),
    h("figcaption", { class: "hint" }, speechCaption(spans, fluency)),
  );
}

/**
 * Where times fall across a timeline.
 * @param {Span[]} spans
 * @param {Fluency} fluency
 */
export function extent(spans, { fillers }) {
  const start = spans[0].start;
  const length = Math.max(...[...spans, ...fillers].map((span) => span.end)) - start;
  const percent = (/** @type {number} */ seconds) => `${(100 * seconds) / length}%`;
  const across = (/** @type {Span} */ span) => ({
    x: percent(span.start - start),
    width: percent(span.end - span.start),
  });
  return { start, length, percent, across };
}

/**
 * @param {Span[]} spans
 * @param {Fluency} fluency
 */
export function speechCaption(spans, fluency) {
  const { pauses, fillers, wpm } = fluency;
  return facts(
    clock(extent(spans, fluency).length),
    wpm !== null && t("timeline.wpm", { wpm: number(wpm) }),
    t("timeline.pauses", { count: pauses.length, long: fluency.long_pause_count }),
    t("timeline.fillers", { count: fillers.length }),
  );
}

/**
 * @param {Span[]} spans
 * @param {Fluency} fluency
 */
export function speechTrack(spans, fluency) {
  const { pauses, fillers } = fluency;
  const { start, percent, across } = extent(spans, fluency);
  return svg(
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
  );
}

export function timelineKey() {
  return /** @type {const} */ (["speech", "long-pause", "filler"]).map((kind) =>
    h("span", { class: `key ${kind}` }, t(`timeline.key.${kind}`)),
  );
}
