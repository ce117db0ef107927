// The form in which a teacher rates each line of an attempt on the ladder, beside its quotes.

import { bound } from "../classes/forms.js";
import { RESULTS } from "../classes/parts.js";
import { REASON_CHARS } from "../gates/parts.js";
import { rubricChoices } from "../gates/rubric.js";
import { t } from "../i18n.js";
import { quotation } from "../report/clips.js";
import { field, select } from "../ui/controls.js";
import { h, write } from "../ui/dom.js";
import { faultPlace, onSubmit } from "../ui/forms.js";
import { alarm } from "../ui/notices.js";
import { box } from "../ui/parts.js";

/** @import { LadderAttempt, NewDecision } from "../schema/http.js" */
/** @import { Result } from "../gates/types.js" */

/**
 * What she has changed so far. It outlives a redrawing of the page.
 * @typedef {object} Ruling
 * @property {NonNullable<NewDecision["dimensionScores"]>} scores
 * @property {Result | "by_rule"} result
 * @property {string} reason
 * @property {boolean} isStale the attempt changed under her last try
 */

/** @type {() => Ruling} */
export const newRuling = () => ({ scores: {}, result: "by_rule", reason: "", isStale: false });

/**
 * @param {LadderAttempt} attempt
 * @param {Ruling} ruling
 * @param {(decision: NewDecision) => Promise<void>} decide
 */
export function decisionForm({ review }, ruling, decide) {
  const { rubric, language: lang, revision } = review;
  const { fault, told } = faultPlace();
  const reason = bound(ruling, "reason", { rows: 3, maxlength: REASON_CHARS });
  const submit = h("button", { class: "button primary", id: "decide" });
  const isAppealed = review.flags.includes("appealed");

  function update() {
    const overrides =
      rubric.some(({ dimension, score }) => (ruling.scores[dimension] ?? score) !== score) ||
      !["by_rule", review.result].includes(ruling.result);
    const lacksReason = (overrides || isAppealed) && !reason.value.trim();
    reason.setCustomValidity(lacksReason ? t("ladder.why.needed") : "");
    const rated = rubric.filter((row) => (ruling.scores[row.dimension] ?? row.score) !== null);
    const lacksResult = !review.result && rated.length < 2 && ruling.result === "by_rule";
    result.setCustomValidity(lacksResult ? t("ladder.result.needed") : "");
    write(submit, t(overrides ? "ladder.override" : "ladder.confirm"));
  }

  const lines = rubric.map(({ dimension, score, reason }) =>
    box(
      "claim marking stack tight",
      rubricChoices({ dimension, score, reason }, ruling.scores),
      reason && h("p", { lang }, reason),
      review.transcriptHighlights
        .filter((each) => each.dimension === dimension)
        .map(({ text, startSeconds, endSeconds, audioUrl }, at) =>
          quotation(
            { text, start_s: startSeconds, end_s: endSeconds, audio_url: audioUrl },
            `${dimension}-${at}`,
            lang,
          ),
        ),
    ),
  );
  const result = select(
    ["by_rule", ...RESULTS],
    (each) => t(each === "by_rule" ? "ladder.by_rule" : `gate.oral.${each}`),
    ruling.result,
    (each) => (ruling.result = each),
  );
  const form = h(
    "form",
    { class: "card stack", "aria-label": t("ladder.decision") },
    field(t("ladder.result"), result),
    field(t("ladder.why"), reason, t("ladder.why.hint")),
    ruling.isStale && alarm(t("error.grade_changed")),
    fault,
    box("row", submit),
  );
  const save = () =>
    decide({
      dimensionScores: ruling.scores,
      result: ruling.result === "by_rule" ? null : ruling.result,
      reason: ruling.reason.trim(),
      revision,
    });
  onSubmit(form, submit, told(save));
  update();
  return h(
    "section",
    { class: "stack loose", oninput: update, onchange: update },
    h("h2", {}, t("ladder.decision")),
    lines,
    form,
  );
}
