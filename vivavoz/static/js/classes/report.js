// An attempt's grade, its answers and its history, for a student and for a teacher.

import { answerCard } from "../drills/result.js";
import { ORAL_DYES } from "../gates/parts.js";
import {
  contradictions,
  outcome,
  pendingNotice,
  rubric,
  transcript,
} from "../gates/verdict-page.js";
import { dateTime, number, t, tOr } from "../i18n.js";
import { h } from "../ui/dom.js";
import { box, hint } from "../ui/parts.js";

/** @import { Transcript } from "../drills/types.js" */
/** @import { AttemptFacts, Decision, GateResult } from "./types.js" */

/** @param {GateResult} gate */
export function gateReport(gate) {
  if (gate.pending) return [pendingNotice()];
  return [outcome(gate, gate), contradictions(gate, gate), rubric(gate, gate), conversation(gate)];
}

/** @param {GateResult} gate */
export function conversation(gate) {
  return transcript({ language: gate.language, consent: true }, gate);
}

/** @param {AttemptFacts} attempt */
export function markCard({ score, result }) {
  return (
    result &&
    h(
      "section",
      { class: `outcome card ${ORAL_DYES[result]}` },
      h("p", { class: "total" }, h("strong", {}, number(score, 1)), " / 100"),
      h("h2", {}, t(`gate.result.${result}`)),
    )
  );
}

/** @param {Transcript} drill */
export function drillAnswers({ answers, questionset }) {
  const cards = answers.map((answer) => answerCard(answer, questionset.language));
  return box("drill-result", h("ol", { class: "stack" }, cards));
}

/** @param {Decision[]} history */
export function gradeHistory(history) {
  const items = history.map(({ at, kind, reason, result, dimensionScores }) => {
    const scores = Object.entries(dimensionScores).map(
      ([line, score]) => `${tOr(`rubric.${line}`, t("class.score"))}: ${number(score, 1)}`,
    );
    return h(
      "li",
      {},
      h("strong", {}, t(`class.decision.${kind}`)),
      hint(dateTime(at), result && t(`gate.oral.${result}`), ...scores),
      reason && h("p", { class: "said" }, reason),
    );
  });
  return (
    items.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("class.history")),
      h("ol", { class: "rulings" }, items),
    )
  );
}
