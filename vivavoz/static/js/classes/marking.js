// The form in which a teacher hears the evidence, and confirms or overrides a grade.

import { REASON_CHARS } from "../gates/parts.js";
import { ApiError } from "../http.js";
import { t } from "../i18n.js";
import { clipButton, quotation } from "../report/clips.js";
import { choices, disclosure, field, select } from "../ui/controls.js";
import { h, write } from "../ui/dom.js";
import { faultPlace, onSubmit } from "../ui/forms.js";
import { box, hint } from "../ui/parts.js";
import { bound } from "./forms.js";
import { RESULTS } from "./parts.js";

/** @import { Result, RubricLine, RubricRow } from "../gates/types.js" */
/** @import { Clip, Review } from "./types.js" */

/**
 * What she has changed so far.
 * @typedef {object} Ruling
 * @property {Partial<Record<RubricLine, number>>} scores
 * @property {string} score of a drill
 * @property {Result | "by_rule" | null} result
 * @property {string} reason
 */

const SCORES = /** @type {const} */ ([0, 1, 2]);
const CLIPS_SHOWN = 2;

/** @type {() => Ruling} */
export const newRuling = () => ({ scores: {}, score: "", result: null, reason: "" });

/**
 * Whether the form differs from the grade that stands.
 * @param {Review} review
 * @param {Ruling} ruling
 */
function changesGrade({ gate, score, result, chosen_result: chosen }, ruling) {
  const isSameResult = [null, chosen ?? result, chosen ? null : "by_rule"].includes(ruling.result);
  return (
    gate?.rubric.some((row) => (ruling.scores[row.dimension] ?? row.score) !== row.score) ||
    (ruling.score !== "" && Number(ruling.score) !== score) ||
    !isSameResult
  );
}

/** @type {(review: Review, ruling: Ruling) => boolean} */
export const isUnsaved = (review, ruling) =>
  changesGrade(review, ruling) || ruling.reason.trim() !== "";

/**
 * What to send, or the reason why it cannot be sent yet.
 * @param {Review} review
 * @param {Ruling} ruling
 */
export function decisionOf(review, ruling) {
  const { gate, chosen_result: chosen, revision } = review;
  const unrated = gate?.rubric.filter(
    (row) => (ruling.scores[row.dimension] ?? row.score) === null,
  );
  const needsEveryLine = gate?.partial || !review.result || Object.keys(ruling.scores).length;
  if (needsEveryLine && unrated?.length) throw new ApiError("scores_needed");
  if (changesGrade(review, ruling) && !ruling.reason.trim()) throw new ApiError("reason_needed");
  const result = ruling.result ?? chosen ?? "by_rule";
  return {
    dimension_scores: ruling.scores,
    score: ruling.score === "" ? null : Number(ruling.score),
    result: result === "by_rule" ? null : result,
    by_rule: result === "by_rule" && Boolean(chosen),
    reason: ruling.reason.trim(),
    revision,
  };
}

/**
 * @param {Review} review
 * @param {Ruling} ruling
 * @param {() => Promise<unknown>} save
 */
export function markingForm(review, ruling, save) {
  const { gate, clips, score, result, typed_in_vain } = review;
  const { fault, told } = faultPlace();
  const reason = bound(ruling, "reason", { rows: 3, maxlength: REASON_CHARS });
  const submit = h("button", { class: "button primary", id: "decide" });

  function update() {
    const overrides = !result || changesGrade(review, ruling);
    reason.setCustomValidity(overrides && !reason.value.trim() ? t("class.reason.needed") : "");
    write(submit, t(overrides ? "class.override" : "class.confirm"));
  }

  const verdict = select(
    ["by_rule", ...RESULTS],
    (each) => t(each === "by_rule" ? "class.by_rule" : `gate.oral.${each}`),
    ruling.result ?? review.chosen_result ?? "by_rule",
    (each) => (ruling.result = each),
  );
  const overall = bound(ruling, "score", {
    type: "number",
    min: 0,
    max: 100,
    step: "any",
    placeholder: score,
  });
  const form = h(
    "form",
    { class: "card stack", "aria-label": t("class.your_word") },
    box(
      "columns",
      !gate && field(t("class.score.new"), overall),
      field(t("class.result"), verdict),
    ),
    field(t("class.reason"), reason, t("class.reason.hint")),
    typed_in_vain && hint(t("class.flag.typed.text")),
    fault,
    box("row", submit),
  );
  onSubmit(form, submit, told(save));
  update();
  // The lines stand outside the form, or a clip's button would submit it.
  return h(
    "section",
    { class: "stack loose", oninput: update, onchange: update },
    h("h2", {}, t(gate ? "rubric" : "class.your_word")),
    gate?.rubric.map((row) => line(row, clips, gate.language, ruling)),
    form,
  );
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
    choices({
      legend: t(`rubric.${dimension}`),
      name: dimension,
      look: "marks",
      values: SCORES,
      chosen: SCORES.filter((each) => each === (ruling.scores[dimension] ?? score)),
      label: (each) => [h("strong", {}, `${each} `), t(`rubric.${dimension}.${each}`)],
      onChange: ([chosen]) => (ruling.scores[dimension] = chosen),
    }),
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
