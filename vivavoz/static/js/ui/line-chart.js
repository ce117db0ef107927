import { number } from "../i18n.js";
import { h, svg } from "./dom.js";

const MOST_LABELS = 7; // what fits across a phone
const TOP = 24;
const BOTTOM = 130;

/**
 * Widths are in percent and heights in pixels, so the text keeps its size on any screen.
 * @param {string} title
 * @param {{ label: string, value: number }[]} series two points or more
 * @param {{ max?: number, digits?: number }} scale it starts at zero
 */
export function lineChart(title, series, { max, digits = 0 } = {}) {
  const ceiling = max ?? Math.max(1, ...series.map(({ value }) => value));
  const stride = Math.ceil(series.length / MOST_LABELS);
  const points = series.map(({ label, value }, index) => ({
    label,
    figure: number(value, digits),
    x: `${8 + (84 * index) / (series.length - 1)}%`,
    y: BOTTOM - ((BOTTOM - TOP) * value) / ceiling,
    isLabelled: (series.length - 1 - index) % stride === 0,
  }));
  const description = points.map(({ label, figure }) => `${label}: ${figure}`).join("; ");

  return h(
    "figure",
    { class: "stack tight" },
    h("figcaption", { class: "label" }, title),
    svg(
      "svg",
      { class: "line-chart", height: BOTTOM + 26, role: "img", "aria-label": description },
      [TOP, (TOP + BOTTOM) / 2, BOTTOM].map((y) =>
        svg("line", { class: "grid", x2: "100%", y1: y, y2: y }),
      ),
      points
        .slice(1)
        .map(({ x, y }, index) =>
          svg("line", { class: "trend", x1: points[index].x, y1: points[index].y, x2: x, y2: y }),
        ),
      points.map(({ x, y }) => svg("circle", { class: "point", cx: x, cy: y, r: 4.5 })),
      points
        .filter((point) => point.isLabelled)
        .flatMap(({ x, y, label, figure }) => [
          svg("text", { x, y: y - 11, class: "figure" }, figure),
          svg("text", { x, y: BOTTOM + 21 }, label),
        ]),
    ),
  );
}
