import { isHeld } from "../http.js";
import { clock, dateTime, t } from "../i18n.js";
import { clipButton, quotation } from "../report/clips.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { eraseButton } from "../ui/erase.js";
import { notice } from "../ui/notices.js";
import { exchange as request } from "../ui/requests.js";
import { box, hint, tag } from "../ui/parts.js";
import { examinerName } from "../ui/scores.js";
import * as api from "./api.js";
import { appealDialog, ORAL_DYES, pageHeading, waitNotice } from "./parts.js";
import { classLink, routes } from "./routes.js";
import { rubricLine, rubricTotal, TOP_SCORE } from "./rubric.js";

/** @import { Said, Sitting, Verdict } from "./types.js" */
/** @typedef {(fresh: Verdict) => void} Adopt */

/**
 * @param {Sitting} sitting
 * @param {Verdict} verdict
 * @param {Adopt} adopt
 */
export function verdictPage(sitting, verdict, adopt) {
  if (verdict.withheld) return [box("stack", heading(sitting, verdict), withheld())];
  if (verdict.pending) return [box("stack", heading(sitting, verdict), pendingNotice())];
  const markRead = async () => {
    adopt(await api.sitting(sitting.sessionId).markRead());
    document.getElementById("title")?.focus();
    announce(t("gate.reread.noted"));
  };
  return [
    box(
      "stack",
      heading(sitting, verdict),
      outcome(sitting, verdict),
      caveats(sitting, verdict),
      waitNotice(verdict, markRead),
    ),
    contradictions(sitting, verdict),
    rubric(sitting, verdict),
    transcript(sitting, verdict),
    afterword(sitting, verdict, adopt),
  ];
}

/**
 * @param {Sitting} sitting
 * @param {Verdict} verdict
 */
function heading({ conceptId, conceptName, assessmentType, createdAt }, { durationSeconds }) {
  const facts = [
    t(`gate.${assessmentType}`),
    dateTime(createdAt),
    durationSeconds > 0 && t("report.duration", { time: clock(durationSeconds) }),
  ];
  return pageHeading(
    isHeld() && !classLink() ? null : [routes.concept(conceptId), conceptName],
    t("gate.verdict", { concept: conceptName }),
    hint(...facts),
  );
}

export function pendingNotice() {
  return notice("indigo", h("p", { role: "status" }, t("gate.pending.text")));
}

function withheld() {
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("gate.withheld")),
    h("p", {}, t("gate.withheld.text")),
  );
}

/**
 * @param {{ language: string }} sitting
 * @param {Verdict} verdict
 */
export function outcome({ language }, verdict) {
  const { result, rubric, passMark, feedback, history } = verdict;
  // A grade that a teacher has changed is not credited to the examiner.
  const isHers = history.some(({ kind }) => kind === "overridden");
  const examiner = isHers ? null : verdict.examiner;
  const tags = [verdict.provisional && t("provisional"), verdict.partial && t("gate.partial")];
  const top = rubric.length * TOP_SCORE;
  return h(
    "section",
    { class: `outcome card ${result ? ORAL_DYES[result] : "undyed"}` },
    result &&
      box("stack tight", rubricTotal(rubric), hint(t("gate.pass_mark", { mark: passMark, top }))),
    box(
      "stack tight",
      box(
        "row",
        h("h2", {}, t(`gate.result.${result ?? "none"}`)),
        result && tags.map((text) => text && tag("undyed", text)),
      ),
      feedback && h("p", { lang: language }, feedback),
      isHers && hint(t("gate.overridden")),
      examiner && hint(t("report.graded_by", { names: examinerName(examiner) })),
    ),
  );
}

/**
 * @param {Sitting} sitting
 * @param {Verdict} verdict
 */
function caveats({ practice, alone }, { result, provisional, partial }) {
  const counts = alone && !partial ? "alone" : "pass";
  const lines = [
    result === "pass" && provisional && !practice && t(`gate.provisional.${counts}`),
    result && partial && t("gate.partial.text"),
    practice && t("gate.practice.text"),
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    notice(
      "indigo",
      lines.map((line) => h("p", {}, line)),
    )
  );
}

/**
 * @param {{ language: string }} sitting
 * @param {Verdict} verdict
 */
export function contradictions({ language }, { contradictions }) {
  const items = contradictions.map(({ text, idea, startSeconds, endSeconds, audioUrl }, index) =>
    box(
      "claim cochineal stack tight",
      quotation(
        { text, start_s: startSeconds, end_s: endSeconds, audio_url: audioUrl },
        `contradiction-${index}`,
        language,
      ),
      h("p", {}, h("strong", {}, t("gate.idea")), " ", h("span", { lang: language }, idea)),
    ),
  );
  return (
    items.length > 0 &&
    h("section", { class: "stack" }, h("h2", {}, t("gate.contradictions")), items)
  );
}

/**
 * @param {{ language: string }} sitting
 * @param {Verdict} verdict
 */
export function rubric({ language }, { rubric, transcriptHighlights }) {
  const lines = rubric.map((row) => {
    const quotes = transcriptHighlights
      .filter(({ dimension }) => dimension === row.dimension)
      .map(({ text, startSeconds, endSeconds, audioUrl }, index) =>
        quotation(
          { text, start_s: startSeconds, end_s: endSeconds, audio_url: audioUrl },
          `${row.dimension}-${index}`,
          language,
        ),
      );
    return rubricLine(row, language, box("stack tight", quotes));
  });
  return (
    lines.length > 0 && h("section", { class: "stack loose" }, h("h2", {}, t("rubric")), lines)
  );
}

/**
 * @param {{ language: string, consent: boolean }} sitting
 * @param {Verdict} verdict
 */
export function transcript(sitting, { transcript }) {
  const wasSpoken = transcript.some((said) => said.mode === "audio");
  return (
    transcript.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("gate.transcript")),
      wasSpoken && !sitting.consent && hint(t("report.no_audio")),
      h(
        "ol",
        { class: "exchanges card" },
        transcript.map((said) => exchange(said, sitting.language)),
      ),
    )
  );
}

/**
 * @param {Said} said
 * @param {string} lang
 */
function exchange({ turnNumber, phase, question, answer, mode, audioUrl, ...said }, lang) {
  const span = `${clock(said.startSeconds)}–${clock(said.endSeconds)}`;
  const listen =
    audioUrl &&
    clipButton(
      { id: `turn-${turnNumber}`, look: "button quiet screen-only", url: audioUrl },
      t("answer.listen"),
      h("span", { class: "unseen" }, span),
    );
  return h(
    "li",
    { class: "stack tight" },
    box(
      "row",
      h("h3", { class: "eyebrow" }, t(`gate.phase.${phase}`)),
      h("span", { class: "hint" }, span),
      answer && mode === "text" && tag("undyed", t("mode.text")),
    ),
    h("p", { class: "asked", lang }, question),
    said.requests.map((each) => request(each, lang)),
    answer && h("p", { class: "said", lang }, answer),
    said.unheard ? hint(t("answer.unheard")) : !answer && hint(t("answer.none")),
    listen && box("toolbar", listen),
  );
}

/**
 * What teachers decided, and the way to ask for one.
 * @param {Sitting} sitting
 * @param {Verdict} verdict
 * @param {Adopt} adopt
 */
function afterword({ sessionId, conceptId, practice, alone }, { history }, adopt) {
  async function appeal() {
    await appealDialog(async (reason) => {
      adopt(await api.sitting(sessionId).appeal(reason));
      announce(t("gate.decision.appealed"));
    });
    (document.getElementById("appeal") ?? document.getElementById("print"))?.focus();
  }

  const mayAppeal = !practice && !alone && history.at(-1)?.kind !== "appealed";
  const decisions = history.map(({ at, kind, reason }) =>
    h(
      "li",
      {},
      h("strong", {}, t(`gate.decision.${kind}`)),
      h("span", { class: "hint" }, ` ${dateTime(at)}`),
      reason && h("p", {}, reason),
    ),
  );
  return h(
    "section",
    { class: "stack" },
    decisions.length > 0 && [
      h("h2", {}, t("gate.decisions")),
      h("ol", { class: "stack" }, decisions),
    ],
    box(
      "row screen-only",
      button(t("report.print"), () => print(), { icon: "print", id: "print" }),
      mayAppeal && button(t("gate.appeal"), appeal, { id: "appeal" }),
      eraseAttempt(sessionId, conceptId),
    ),
  );
}

/**
 * @param {string} sessionId
 * @param {string} conceptId
 */
export function eraseAttempt(sessionId, conceptId) {
  return eraseButton(api.sitting(sessionId).erase, routes.concept(conceptId), t("gate.erase.text"));
}
