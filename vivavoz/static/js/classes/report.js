// An attempt's grade, its answers and its history, for a student and for a teacher.

import { answerCard } from "../drills/result.js";
import { ORAL_DYES } from "../gates/parts.js";
import { TOP_SCORE } from "../gates/rubric.js";
import {
  contradictions,
  outcome,
  pendingNotice,
  rubric,
  transcript,
} from "../gates/verdict-page.js";
import { dateTime, number, t, tOr } from "../i18n.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { box, hint, tag } from "../ui/parts.js";
import { onScale, outOf } from "./parts.js";

/** @import { Transcript } from "../drills/types.js" */
/** @import { AttemptFacts, Decision, GateResult, OwnResult } from "./types.js" */

/** @param {GateResult} gate */
export function gateReport(gate) {
  if (gate.pending) return [pendingNotice()];
  return [outcome(gate, gate), ...gateDetails(gate)];
}

/** @param {GateResult} gate */
function gateDetails(gate) {
  return [contradictions(gate, gate), rubric(gate, gate), conversation(gate)];
}

/** @param {GateResult} gate */
export function conversation(gate) {
  return transcript({ language: gate.language, consent: true }, gate);
}

/**
 * @param {AttemptFacts} attempt
 * @param {number} top of the assignment's scale
 * @param {string | false} [note]
 */
export function markCard({ score, result, provisional }, top = 100, note = false) {
  return (
    result &&
    score !== null &&
    h(
      "section",
      { class: `outcome card ${ORAL_DYES[result]}` },
      total(score, top),
      box(
        "stack tight",
        box(
          "row",
          h("h2", {}, t(`gate.result.${result}`)),
          provisional && tag("undyed", t("provisional")),
        ),
        note && hint(note),
      ),
    )
  );
}

/** @type {(score: number, top: number) => HTMLElement} */
const total = (score, top) =>
  h(
    "p",
    { class: "total" },
    h("strong", {}, number(onScale(score, top), 2)),
    ` / ${number(top, 2)}`,
  );

/**
 * A gate's result with its mark. A mark that the teacher entered takes the place of the points.
 * @param {OwnResult} own
 * @param {GateResult} gate
 * @param {number} top
 */
export function markedGate(own, gate, top) {
  const { score, history } = own;
  if (score === null || gate.pending) return gateReport(gate);
  const decided = lastDecision(history);
  if (decided && "overall" in decided.dimensionScores) {
    return [markCard(own, top), hint(t("class.own_mark.hers")), ...gateDetails(gate)];
  }
  const heading = h("h2", { class: "eyebrow" }, t("class.own_mark"));
  return [h("section", { class: "stack tight" }, heading, total(score, top)), ...gateReport(gate)];
}

/** @param {Transcript} drill */
export function drillAnswers({ answers, questionset }) {
  const cards = answers.map((answer) => answerCard(answer, questionset.language));
  return box("drill-result", h("ol", { class: "stack" }, cards));
}

/**
 * Her reason for the grade that stands, if she gave one.
 * @param {Decision[]} history
 */
export function teachersWord(history) {
  const reason = lastDecision(history)?.reason;
  return reason && notice("indigo", h("strong", {}, t("class.her_word")), h("p", {}, reason));
}

/** @param {Decision[]} history */
const lastDecision = (history) =>
  history.findLast(({ kind }) => kind === "confirmed" || kind === "overridden");

/**
 * @param {Pick<OwnResult, "history" | "exam">} attempt
 * @param {number} top of the assignment's scale
 */
export function gradeHistory({ history, exam }, top = 100) {
  /** @param {string} id */
  const lineName = (id) =>
    exam?.lines.find(({ line }) => line === id)?.name || tOr(`rubric.${id}`, t("class.score"));
  const items = history.map(({ at, kind, reason, result, dimensionScores }) => {
    const scores = Object.entries(dimensionScores).map(([line, score]) =>
      line === "overall"
        ? `${t("class.score")}: ${outOf(score, top)}`
        : `${lineName(line)}: ${number(score, 1)} / ${TOP_SCORE}`,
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
