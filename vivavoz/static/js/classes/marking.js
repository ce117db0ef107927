// The form in which a teacher hears the evidence, and confirms or overrides a grade.

import { examLines, examRubric } from "../exams/review.js";
import { REASON_CHARS } from "../gates/parts.js";
import { rubricChoices } from "../gates/rubric.js";
import { ApiError } from "../http.js";
import { number, t } from "../i18n.js";
import { gradePreview } from "../marking/preview.js";
import { isNewMark, markInput, newScore } from "../marking/scale.js";
import { clipButton, quotation } from "../report/clips.js";
import { disclosure, field, select } from "../ui/controls.js";
import { h, write } from "../ui/dom.js";
import { faultPlace, onSubmit } from "../ui/forms.js";
import { box, hint } from "../ui/parts.js";
import { bound } from "./forms.js";
import { onScale, RESULTS } from "./parts.js";

/** @import { Result, RubricRow } from "../gates/types.js" */
/** @import { DecisionInput, PreviewedMark } from "../schema/http.js" */
/** @import { Assignment, Clip, Review } from "./types.js" */

/**
 * What she has changed so far.
 * @typedef {object} Ruling
 * @property {Record<string, number>} scores
 * @property {string} score her mark for the whole, as typed on her scale
 * @property {Record<string, string>} questions likewise, by question
 * @property {Result | "by_rule" | null} result
 * @property {string} reason
 */

const CLIPS_SHOWN = 2;

/** @type {() => Ruling} */
export const newRuling = () => ({ scores: {}, score: "", questions: {}, result: null, reason: "" });

/**
 * Whether the form differs from the grade that stands, in a way that takes a reason.
 * @param {Review} review
 * @param {Ruling} ruling
 * @param {number} top of her scale
 */
function changesGrade(review, ruling, top) {
  const { score, result, chosen_result: chosen } = review;
  const isSameResult = [null, chosen ?? result, chosen ? null : "by_rule"].includes(ruling.result);
  const lines = newLines(review, ruling);
  // An exam's line that no examiner rated is hers to fill in, which overrides nobody.
  const overridesLine = rubricOf(review).some(
    ({ dimension, score }) => dimension in lines && !(review.exam && score === null),
  );
  return overridesLine || isNewMark(ruling.score, top, score) || !isSameResult;
}

/** @type {(review: Review, ruling: Ruling, top: number) => boolean} */
const changesQuestions = ({ questions }, ruling, top) =>
  questions.some((each) =>
    isNewMark(ruling.questions[each.question_id], top, each.her_score ?? each.examiners_score),
  );

/** @type {(review: Review, ruling: Ruling, top: number) => boolean} */
export const isUnsaved = (review, ruling, top) =>
  changesGrade(review, ruling, top) ||
  changesQuestions(review, ruling, top) ||
  Object.keys(newLines(review, ruling)).length > 0 ||
  ruling.reason.trim() !== "";

/** @type {(review: Review) => { dimension: string, score: number | null }[]} */
const rubricOf = (review) => review.gate?.rubric ?? examRubric(review);

/** @param {Review} review @param {Ruling} ruling */
function newLines(review, { scores }) {
  const changed = rubricOf(review).filter(
    (row) => (scores[row.dimension] ?? row.score) !== row.score,
  );
  return Object.fromEntries(changed.map(({ dimension }) => [dimension, scores[dimension]]));
}

/**
 * What to send, or the reason why it cannot be sent yet.
 * @param {Review} review
 * @param {Ruling} ruling
 * @param {number} top
 */
export function decisionOf(review, ruling, top) {
  const decision = marksOf(review, ruling, top);
  if (!decision.reason && (changesGrade(review, ruling, top) || review.appealed))
    throw new ApiError(review.appealed ? "answer_needed" : "reason_needed");
  return decision;
}

/**
 * The same, whether or not she has given her reason yet.
 * @param {Review} review
 * @param {Ruling} ruling
 * @param {number} top
 */
function marksOf(review, ruling, top) {
  const { gate, chosen_result: chosen, revision, questions } = review;
  const lines = newLines(review, ruling);
  const hasNewLines = Object.keys(lines).length > 0;
  const score = newScore(ruling.score, top, hasNewLines ? null : review.score);
  const byQuestion = questions.flatMap(({ question_id: id, her_score }) => {
    const hers = newScore(ruling.questions[id], top, her_score);
    return hers === null ? [] : [/** @type {const} */ ([id, hers])];
  });
  const hasOwnMark = score !== null || byQuestion.length > 0 || review.score_by_question !== null;
  const unrated = rubricOf(review).filter((row) => (lines[row.dimension] ?? row.score) === null);
  const isIncomplete = (gate?.partial || !review.result) && !review.reviewed;
  const needsEveryLine = hasNewLines ? score === null : isIncomplete && !hasOwnMark;
  if (needsEveryLine && unrated.length) throw new ApiError("scores_needed");
  const result = ruling.result ?? chosen ?? "by_rule";
  return {
    dimension_scores: lines,
    score,
    question_scores: Object.fromEntries(byQuestion),
    result: result === "by_rule" ? null : result,
    by_rule: result === "by_rule" && Boolean(chosen),
    reason: ruling.reason.trim(),
    revision,
  };
}

/**
 * @param {Review} review
 * @param {Assignment} assignment
 * @param {Ruling} ruling
 * @param {(goesOn: boolean) => Promise<unknown>} save
 * @param {(decision: DecisionInput) => Promise<PreviewedMark>} ask
 * @returns {{ element: HTMLElement, update: () => void }} `update` follows a change of `ruling`
 */
export function markingForm(review, { out_of: top, pass_score }, ruling, save, ask) {
  const { gate, clips, score, result, typed_in_vain, score_by_question: byQuestion } = review;
  const { fault, told } = faultPlace();
  const reason = bound(ruling, "reason", { rows: 3, maxlength: REASON_CHARS });
  const submit = h("button", { class: "button", id: "decide" });
  const onward = h(
    "button",
    { class: "button primary", id: "decide-next" },
    t("marking.decide_next"),
  );
  let goesOn = false;
  submit.onclick = () => void (goesOn = false);
  onward.onclick = () => void (goesOn = true);

  const preview = gradePreview(() => {
    const isNew = byQuestion !== null || isUnsaved(review, { ...ruling, reason: "" }, top);
    return isNew ? ask(marksOf(review, ruling, top)) : null;
  }, top);

  function update() {
    void preview.update();
    const byQuestions = changesQuestions(review, ruling, top) || byQuestion !== null;
    const overrides = (!result && !byQuestions) || changesGrade(review, ruling, top);
    reason.setCustomValidity(overrides && !reason.value.trim() ? t("class.reason.needed") : "");
    write(submit, t(overrides || byQuestions ? "class.override" : "class.confirm"));
  }

  const verdict = select(
    ["by_rule", ...RESULTS],
    (each) => t(each === "by_rule" ? "class.by_rule" : `gate.oral.${each}`),
    ruling.result ?? review.chosen_result ?? "by_rule",
    (each) => (ruling.result = each),
  );
  const form = h(
    "form",
    { class: "card stack", "aria-label": t("class.your_word") },
    box(
      "columns",
      field(t("marking.whole", { top: number(top, 2) }), markInput(ruling, "score", top, score)),
      field(t("class.result"), verdict),
    ),
    hint(t("marking.whole.hint", { pass: number(onScale(pass_score, top), 2) })),
    field(t("class.reason"), reason, t("class.reason.hint")),
    typed_in_vain && hint(t("class.flag.typed.text")),
    preview.element,
    fault,
    box("row", onward, submit),
    hint(t("marking.decide_next.hint")),
  );
  onSubmit(
    form,
    submit,
    told(() => save(goesOn)),
  );
  update();
  // The lines stand outside the form, or a clip's button would submit it.
  const element = h(
    "section",
    { class: "stack loose" },
    h("h2", {}, t(gate ? "rubric" : "class.your_word")),
    gate?.rubric.map((row) => line(row, clips, gate.language, ruling)),
    examLines(review, ruling),
    form,
  );
  return { element, update };
}

/**
 * @param {RubricRow} row
 * @param {Clip[]} clips of all the lines
 * @param {string} lang
 * @param {Ruling} ruling
 */
function line({ dimension, score, reason }, clips, lang, ruling) {
  const own = clips.filter((clip) => clip.line === dimension && clip.text);
  const players = own.map((clip, at) => player(clip, `${dimension}-clip-${at}`, lang));
  const rest = players.splice(CLIPS_SHOWN);
  return box(
    "claim marking stack tight",
    rubricChoices({ dimension, score, reason }, ruling.scores),
    reason && h("p", { lang }, reason),
    players,
    rest.length > 0 && disclosure(t("class.clips.more", { count: rest.length }), rest),
    own.length > 0 && own.every((clip) => !clip.audio_url) && hint(t("class.clips.silent")),
  );
}

/**
 * A clip with no times is a whole answer.
 * @param {Clip} clip
 * @param {string} id
 * @param {string} lang
 */
function player(clip, id, lang) {
  if (!clip.audio_url || clip.start_s !== null) return quotation(clip, id, lang);
  const listen = h("span", { class: "unseen" }, t("clip.listen"));
  return clipButton(
    { id, look: "quote", url: clip.audio_url },
    listen,
    h("q", { lang }, clip.text),
  );
}
