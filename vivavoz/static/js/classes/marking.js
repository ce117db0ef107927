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
 * @property {Result | "by_rule"} result
 * @property {string} reason
 */

const SCORES = /** @type {const} */ ([0, 1, 2]);
const CLIPS_SHOWN = 2;

/** @type {() => Ruling} */
export const newRuling = () => ({ scores: {}, score: "", result: "by_rule", reason: "" });

/**
 * @param {Review} review
 * @param {Ruling} ruling
 * @param {(decision: object) => Promise<void>} decide
 */
export function markingForm({ gate, clips, score, result, typed_in_vain }, ruling, decide) {
  const { fault, told } = faultPlace();
  const reason = bound(ruling, "reason", { rows: 3, maxlength: REASON_CHARS });
  const submit = h("button", { class: "button primary", id: "decide" });

  function update() {
    const overrides =
      !result ||
      gate?.rubric.some((row) => (ruling.scores[row.dimension] ?? row.score) !== row.score) ||
      (ruling.score !== "" && Number(ruling.score) !== score) ||
      ![result, "by_rule"].includes(ruling.result);
    reason.setCustomValidity(overrides && !reason.value.trim() ? t("class.reason.needed") : "");
    write(submit, t(overrides ? "class.override" : "class.confirm"));
  }

  const send = told(async () => {
    const isUnrated = gate && !result && gate.rubric.filter((row) => row.score !== null).length < 2;
    if (isUnrated && !Object.keys(ruling.scores).length) throw new ApiError("scores_needed");
    await decide({
      dimension_scores: ruling.scores,
      score: ruling.score === "" ? null : Number(ruling.score),
      result: ruling.result === "by_rule" ? null : ruling.result,
      reason: ruling.reason.trim(),
    });
  });
  const verdict = select(
    ["by_rule", ...RESULTS],
    (each) => t(each === "by_rule" ? "class.by_rule" : `gate.oral.${each}`),
    ruling.result,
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
  onSubmit(form, submit, send);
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
