import { download, hasCode } from "../http.js";
import { dateTime, number, t } from "../i18n.js";
import { clipButton, stopClip } from "../report/clips.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { alarm, explain } from "../ui/notices.js";
import { examinerName, scoreBadge } from "../ui/scores.js";
import { Watched } from "../ui/watched.js";
import * as api from "./api.js";
import { ending, figures, setName, timeTaken, words } from "./parts.js";

/** @import { Screen } from "../routes.js" */
/** @import { DrillAnswer, Transcript } from "./types.js" */

const POLL_MS = 2500;

/** @type {Screen} */
export async function resultScreen({ id, left, show }) {
  const drill = api.drill(id);
  const updates = new Watched();
  /** @type {Transcript} */
  let transcript;
  let timer = 0;

  /** @param {Transcript} fresh */
  function adopt(fresh) {
    const differs = JSON.stringify(fresh) !== JSON.stringify(transcript);
    transcript = fresh;
    if (differs) updates.changed();
    clearTimeout(timer);
    if (!fresh.pending || left.aborted) return;
    timer = setTimeout(() => drill.transcript().then(adopt, () => adopt(fresh)), POLL_MS);
  }

  async function grade() {
    adopt(await drill.grade());
    announce(t("drills.graded"));
  }

  try {
    adopt(await drill.transcript());
  } catch (error) {
    if (!hasCode(error, "interview_open")) throw error;
    return void (left.aborted || location.replace(api.routes.run(id)));
  }
  left.addEventListener("abort", () => {
    clearTimeout(timer);
    stopClip();
  });
  show((erased) => {
    const element = h("div", { class: "drill-result stack loose" });
    updates.watch(() => refill(element, page(transcript, grade)), erased);
    return element;
  });
}

/**
 * @param {Transcript} transcript
 * @param {() => Promise<void>} grade
 */
function page(transcript, grade) {
  const { questionset: set, answers, time_factor } = transcript;
  const unasked = set.question_count - answers.length;
  const facts = [
    setName(set),
    dateTime(transcript.created_at),
    time_factor !== 1 && t("drills.extra_time", { factor: number(time_factor, 2) }),
  ];
  const shown = figures(transcript).flatMap(([label, value]) =>
    value === null ? [] : [h("div", {}, h("dt", {}, label), h("dd", {}, value))],
  );
  return [
    h(
      "div",
      { class: "stack tight" },
      h("h1", {}, t("drills.result")),
      h("p", { class: "lede" }, facts.filter(Boolean).join(" · ")),
    ),
    h(
      "div",
      { class: "card stack" },
      h("dl", { class: "figures" }, shown),
      whoGraded(transcript),
      actions(transcript, grade),
    ),
    h(
      "ol",
      { class: "stack" },
      answers.map((answer) => answerCard(answer, set.language)),
    ),
    unasked > 0 && h("p", { class: "hint waiting" }, t("drills.unasked", { count: unasked })),
    h(
      "p",
      { class: "hint" },
      `${set.questionset_id} ${set.version} · `,
      h("code", {}, set.content_hash.slice(0, 12)),
    ),
  ];
}

/**
 * @param {Transcript} transcript
 * @param {() => Promise<void>} grade
 */
function actions({ session_id: id, questionset: set, graded, pending, withheld }, grade) {
  const fault = h("div", { class: "stack" });
  /** @param {() => Promise<unknown>} action */
  const told = (action) => () => action().catch((error) => fill(fault, alarm(explain(error))));
  const save = () => download(api.drill(id).transcriptUrl, `drill-${id}.json`);
  return [
    h(
      "div",
      { class: "row screen-only" },
      h("a", { class: "button primary beyond", href: api.routes.sets }, t("drills.again")),
      h("a", { class: "button beyond", href: api.routes.attempts(set) }, t("drills.compare")),
      !graded && !withheld && button(t("drills.grade"), told(grade), { id: "grade" }),
      button(t("drills.download"), told(save), { look: "quiet", icon: "download", id: "save" }),
    ),
    withheld && h("p", { class: "hint" }, t("drills.withheld")),
    pending && h("p", { class: "hint", role: "status" }, t("drills.pending")),
    fault,
  ];
}

/**
 * @param {DrillAnswer} answer
 * @param {string} lang
 */
export function answerCard(answer, lang) {
  const { question, objective, repeats, fluency, score, audio_url: url } = answer;
  const notes = [
    fluency?.wpm && `${t("fluency.wpm")}: ${number(fluency.wpm)}`,
    fluency && `${t("fluency.filler_count")}: ${fluency.filler_count}`,
    fluency?.latency_s && `${t("fluency.latency_s")}: ${number(fluency.latency_s, 1)}`,
    repeats > 0 && t("drills.repeats", { count: repeats }),
  ].filter(Boolean);
  /** @type {(label: string, text?: string | null) => HTMLElement | null} */
  const remark = (label, text) =>
    text ? h("p", { class: "hint" }, h("strong", {}, label), " ", h("span", { lang }, text)) : null;
  return h(
    "li",
    { class: "card stack" },
    h(
      "div",
      { class: "headline" },
      h(
        "div",
        { class: "stack tight" },
        h(
          "p",
          { class: "eyebrow" },
          `${question.turn} · ${t(`drills.rule.${question.closure_rule}`)}`,
        ),
        h("h2", { lang }, question.text),
      ),
      score && scoreBadge(score.overall),
    ),
    words(answer, lang),
    h(
      "div",
      { class: "row" },
      ending(answer),
      timeTaken(answer),
      notes.length > 0 && h("p", { class: "hint" }, notes.join(" · ")),
      url &&
        clipButton({ id: `audio-${question.turn}`, look: "button quiet", url }, t("answer.listen")),
    ),
    h(
      "div",
      { class: "drill-remarks stack tight" },
      remark(t("drills.objective"), objective),
      remark(t("drills.highlight"), score?.highlight),
      remark(t("drills.tip"), score?.tip),
    ),
  );
}

/** @param {Transcript} transcript */
function whoGraded({ questionset: set, answers }) {
  const distinct = (/** @type {"examiner" | "caveat"} */ name) => [
    ...new Set(answers.flatMap(({ score }) => score?.[name] ?? [])),
  ];
  const examiners = distinct("examiner").map(examinerName).join(", ");
  return h(
    "div",
    { class: "hint stack tight" },
    examiners && h("p", {}, t("drills.examiners", { examiners })),
    distinct("caveat").map((caveat) => h("p", { lang: set.language }, caveat)),
  );
}
