import { number, t } from "../i18n.js";
import { svg } from "../ui/dom.js";

/** @import { Dimensions } from "../types.js" */

export const DIMENSIONS = /** @type {const} */ ([
  "content",
  "communication",
  "technical",
  "soft_skills",
]);

// The axes point at the corners, which leaves the labels room on a phone.
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const RADIUS = 100;

/**
 * A dimension that was not observed gets a dashed axis and no point: it is not a zero.
 * @param {Dimensions} scores
 */
export function radar(scores) {
  const axes = DIMENSIONS.map((name, index) => {
    const score = scores[name];
    const [dx, dy] = CORNERS[index];
    return {
      score,
      name: t(`dimension.${name}`),
      value: score === null ? t("not_observed") : number(score),
      at: (/** @type {number} */ distance) => ({
        x: dx * distance * Math.SQRT1_2,
        y: dy * distance * Math.SQRT1_2,
      }),
    };
  });
  const points = axes.flatMap(({ score, at }) => (score === null ? [] : [at(score)]));
  const description = axes.map(({ name, value }) => `${name}: ${value}`).join("; ");

  return svg(
    "svg",
    { class: "radar", viewBox: "-150 -128 300 256", role: "img", "aria-label": description },
    [25, 50, 75, RADIUS].map((r) => svg("circle", { class: "grid", r })),
    axes.map(({ score, at }) =>
      svg("line", {
        class: score === null ? "grid dashed" : "grid",
        x2: at(RADIUS).x,
        y2: at(RADIUS).y,
      }),
    ),
    svg("polygon", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    points.map(({ x, y }) => svg("circle", { class: "point", cx: x, cy: y, r: 4 })),
    axes.map(({ name, value, score, at }) => {
      const { x, y } = at(RADIUS + 45);
      return svg(
        "text",
        { x, y: y - 4 },
        name,
        svg("tspan", { x, dy: 16, class: score === null ? "" : "figure" }, value),
      );
    }),
  );
}
