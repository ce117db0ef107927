// The part of a teacher's review form that holds her own rubric lines.

import { scoreChoices } from "../gates/rubric.js";
import { t } from "../i18n.js";
import { box, hint } from "../ui/parts.js";
import { percent } from "./parts.js";
import { lineEvidence } from "./result.js";

/** @import { LineResult, Result } from "./types.js" */
/** @typedef {{ exam: Result | null }} Review */

/** @type {(review: Review) => LineResult[]} Correctness is marked question by question. */
const ownLines = ({ exam }) => exam?.lines.filter(({ line }) => line !== "correctness") ?? [];

/**
 * A line that no examiner rated has no score.
 * @param {Review} review
 */
export function examRubric(review) {
  return ownLines(review).map(({ line, points }) => ({ dimension: line, score: points }));
}

/**
 * @param {Review} review
 * @param {{ scores: Partial<Record<string, number>> }} ruling edited in place
 */
export function examLines(review, ruling) {
  return ownLines(review).map((line) =>
    box(
      "claim marking stack tight",
      scoreChoices(
        { dimension: line.line, score: line.points, name: line.name },
        (each) => t(`exam.points.${each}`),
        ruling.scores,
      ),
      hint(line.description, t("exam.counts", { share: percent(line.share) })),
      line.points === null && hint(t("exam.line.yours")),
      lineEvidence(line, review.exam?.language ?? ""),
    ),
  );
}
