import { download, hasCode } from "../http.js";
import { dateTime, number, t } from "../i18n.js";
import { clipButton } from "../report/clips.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { eraseButton } from "../ui/erase.js";
import { faultPlace } from "../ui/forms.js";
import { showLive } from "../ui/live.js";
import { box, facts, headline, hint, linkButton } from "../ui/parts.js";
import { examinerName, finalBadge } from "../ui/scores.js";
import * as api from "./api.js";
import { ending, figures, setName, timeTaken, words } from "./parts.js";

/** @import { Screen } from "../routes.js" */
/** @import { DrillAnswer, Transcript } from "./types.js" */

/** @type {Screen} */
export async function resultScreen(visit) {
  await showLive(visit, api.drill(visit.id).transcript, page, {
    look: "drill-result stack loose",
    isPending: ({ pending }) => pending,
  }).catch((error) => {
    if (!hasCode(error, "interview_open")) throw error;
    if (!visit.left.aborted) location.replace(api.routes.run(visit.id));
  });
}

/**
 * @param {Transcript} transcript
 * @param {unknown} _reload
 * @param {(graded: Transcript) => void} adopt
 */
function page(transcript, _reload, adopt) {
  const { questionset: set, answers, time_factor } = transcript;
  const unasked = set.question_count - answers.length;
  const about = facts(
    setName(set),
    dateTime(transcript.created_at),
    time_factor !== 1 && t("drills.extra_time", { factor: number(time_factor, 2) }),
  );
  const shown = figures(transcript).flatMap(([label, value]) =>
    value === null ? [] : [h("div", {}, h("dt", {}, label), h("dd", {}, value))],
  );
  return [
    box("stack tight", h("h1", {}, t("drills.result")), h("p", { class: "lede" }, about)),
    box(
      "card stack",
      h("dl", { class: "figures" }, shown),
      whoGraded(transcript),
      actions(transcript, adopt),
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
 * @param {(graded: Transcript) => void} adopt
 */
function actions({ session_id: id, questionset: set, graded, pending, withheld }, adopt) {
  const { fault, told } = faultPlace();
  const grade = async () => {
    adopt(await api.drill(id).grade());
    announce(t("drills.graded"));
  };
  const save = () => download(api.drill(id).transcriptUrl, `drill-${id}.json`);
  return [
    box(
      "row actions screen-only",
      linkButton(api.routes.sets, t("drills.again"), "primary beyond"),
      linkButton(api.routes.attempts(set), t("drills.compare"), "beyond"),
      !graded && !withheld && button(t("drills.grade"), told(grade), { id: "grade" }),
      button(t("drills.download"), told(save), { look: "quiet", icon: "download", id: "save" }),
      eraseButton(api.drill(id).erase, api.routes.sets),
    ),
    withheld && hint(t("drills.withheld")),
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
  const notes = facts(
    fluency?.wpm && `${t("fluency.wpm")}: ${number(fluency.wpm)}`,
    fluency && `${t("fluency.filler_count")}: ${fluency.filler_count}`,
    fluency?.latency_s && `${t("fluency.latency_s")}: ${number(fluency.latency_s, 1)}`,
    repeats > 0 && t("drills.repeats", { count: repeats }),
  );
  /** @type {(label: string, text?: string | null) => HTMLElement | null} */
  const remark = (label, text) =>
    text ? h("p", { class: "hint" }, h("strong", {}, label), " ", h("span", { lang }, text)) : null;
  return h(
    "li",
    { class: "card stack" },
    headline(
      score && finalBadge(score),
      h(
        "p",
        { class: "eyebrow" },
        `${question.turn} · ${t(`drills.rule.${question.closure_rule}`)}`,
      ),
      h("h2", { lang }, question.text),
    ),
    words(answer, lang),
    box(
      "row",
      ending(answer),
      timeTaken(answer),
      notes && hint(notes),
      url &&
        clipButton({ id: `audio-${question.turn}`, look: "button quiet", url }, t("answer.listen")),
    ),
    box(
      "drill-remarks stack tight",
      remark(t("drills.objective"), objective),
      remark(t("drills.highlight"), score?.pending ? null : score?.highlight),
      remark(t("drills.tip"), score?.pending ? null : score?.tip),
    ),
  );
}

/** @param {Transcript} transcript */
function whoGraded({ questionset: set, answers }) {
  const distinct = (/** @type {"examiner" | "caveat"} */ name) => [
    ...new Set(answers.flatMap(({ score }) => (score?.pending ? [] : (score?.[name] ?? [])))),
  ];
  const examiners = distinct("examiner").map(examinerName).join(", ");
  return box(
    "hint stack tight",
    examiners && h("p", {}, t("drills.examiners", { examiners })),
    distinct("caveat").map((caveat) => h("p", { lang: set.language }, caveat)),
  );
}
