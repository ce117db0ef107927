import { t } from "../i18n.js";
import { choices } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { box } from "../ui/parts.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { RubricRow } from "./types.js" */

export const TOP_SCORE = 2;
const SCORES = /** @type {const} */ ([0, 1, 2]);
const DYES = ["maize", "indigo", "chilca"];

/**
 * One line of a rubric: what each score means, the one given, and why.
 * @param {RubricRow} row
 * @param {string} lang
 * @param {Child} [evidence]
 */
export function rubricLine({ dimension, score, reason }, lang, evidence) {
  const given = score === null ? t("not_observed") : t("rubric.score", { score, top: TOP_SCORE });
  return h(
    "article",
    { class: `claim stack ${score === null ? "undyed" : DYES[score]}` },
    box("row spread", h("h3", {}, t(`rubric.${dimension}`)), h("span", { class: "tag" }, given)),
    h(
      "ul",
      { class: "scale" },
      SCORES.map((each) =>
        h(
          "li",
          { "aria-current": each === score ? "true" : null },
          h("strong", {}, `${each} `),
          t(`rubric.${dimension}.${each}`),
        ),
      ),
    ),
    reason && h("p", { lang }, reason),
    evidence,
  );
}

/**
 * The scores of one line, for a teacher to choose from.
 * @param {RubricRow} row
 * @param {Partial<Record<string, number>>} hers edited in place
 */
export function rubricChoices({ dimension, score }, hers) {
  const line = { dimension, score, name: t(`rubric.${dimension}`) };
  return scoreChoices(line, (each) => t(`rubric.${dimension}.${each}`), hers);
}

/**
 * The same for a line in any words.
 * @param {{ dimension: string, score: number | null, name: string }} line
 * @param {(score: (typeof SCORES)[number]) => string} meaning
 * @param {Partial<Record<string, number>>} hers edited in place
 */
export function scoreChoices({ dimension, score, name }, meaning, hers) {
  return choices({
    legend: name,
    name: dimension,
    look: "marks",
    values: SCORES,
    chosen: SCORES.filter((each) => each === (hers[dimension] ?? score)),
    label: (each) => [h("strong", {}, `${each} `), meaning(each)],
    onChange: ([chosen]) => (hers[dimension] = chosen),
  });
}

/**
 * The sum of the lines that were rated, out of what they could give.
 * @param {RubricRow[]} rubric
 */
export function rubricTotal(rubric) {
  const scores = rubric.flatMap(({ score }) => score ?? []);
  const sum = scores.reduce((a, b) => a + b, 0);
  return (
    scores.length > 0 &&
    h("p", { class: "total" }, h("strong", {}, `${sum}`), ` / ${scores.length * TOP_SCORE}`)
  );
}
