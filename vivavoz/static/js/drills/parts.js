import { number, t } from "../i18n.js";
import { h } from "../ui/dom.js";

/** @import { DrillAnswer, SetSummary, Transcript } from "./types.js" */

/** @param {SetSummary} set */
export function setName({ shipped, target, questionset_id }) {
  return shipped ? t(`drills.target.${target}`) : questionset_id;
}

/**
 * How an answer ended.
 * @param {DrillAnswer} answer
 */
export function ending({ cut, skipped, answer }) {
  const reason = cut === "break_in" ? null : cut; // only a gate breaks in
  const name = reason ?? (skipped ? "skipped" : answer === null ? "unanswered" : "kept");
  const dye = cut ? "maize" : name === "kept" ? "chilca" : "undyed";
  return h("span", { class: `tag ${dye}` }, t(`drills.ending.${name}`));
}

/**
 * The answer and, struck out, what came after the cut.
 * @param {DrillAnswer} answer
 * @param {string} lang
 */
export function words({ answer, overflow }, lang) {
  if (!answer && !overflow) return null;
  const past = overflow && [
    " ",
    h("span", { class: "unseen" }, t("drills.overflow")),
    h("s", { lang, title: t("drills.overflow") }, overflow),
  ];
  return h("p", { class: "drill-words" }, h("span", { lang }, answer), past);
}

/**
 * The time taken, out of the time allowed.
 * @param {DrillAnswer} answer
 */
export function timeTaken({ took_s, cut, question }) {
  if (took_s === null) return null;
  const limit = question.max_time_sec;
  const bar = h("span", { class: "drill-bar" });
  bar.style.setProperty("--share", `${(100 * took_s) / limit}%`);
  return h(
    "p",
    { class: `drill-time hint ${cut === "time" ? "maize" : "indigo"}` },
    bar,
    t("drills.took", { took: number(took_s), limit }),
  );
}

/**
 * A run in a few figures, each with its label. Those that it lacks are null.
 * @param {Transcript} transcript
 * @returns {[string, string | null][]}
 */
export function figures({ answers, questionset, fluency, score }) {
  const kept = answers.filter(({ answer, cut }) => answer && !cut);
  const cuts = (/** @type {string} */ why) =>
    number(answers.filter(({ cut }) => cut === why).length);
  const times = answers.flatMap(({ answer, took_s }) => (answer === null ? [] : [took_s ?? 0]));
  const meanS = times.reduce((sum, each) => sum + each, 0) / times.length;
  const isPending = answers.some((answer) => answer.score?.pending);
  const isOfTerms = !isPending && answers.some((answer) => answer.score?.structure_only);
  return [
    [
      t(isOfTerms ? "report.total.structure" : "drills.figure.score"),
      score === null ? null : isPending ? "…" : number(score, 1),
    ],
    [t("drills.figure.kept"), `${kept.length}/${questionset.question_count}`],
    [t("drills.figure.time"), cuts("time")],
    [t("drills.figure.closure"), cuts("closure")],
    [t("drills.figure.mean"), times.length ? number(meanS) : null],
    [t("fluency.wpm"), fluency?.wpm ? number(fluency.wpm) : null],
    [t("fluency.filler_count"), fluency && number(fluency.filler_count)],
  ];
}
