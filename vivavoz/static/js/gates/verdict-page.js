import { clock, dateTime, t } from "../i18n.js";
import { clipButton, quotation } from "../report/clips.js";
import { announce } from "../ui/announcer.js";
import { button, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { examinerName } from "../ui/scores.js";
import * as api from "./api.js";
import { backLink, ORAL_DYES, waitNotice } from "./parts.js";
import { routes } from "./routes.js";
import { rubricLine, rubricTotal, TOP_SCORE } from "./rubric.js";

/** @import { Said, Sitting, Verdict } from "./types.js" */
/** @typedef {(fresh: Verdict) => void} Adopt */

const REASON_CHARS = 2000;
const TITLE = "verdict-title";

/**
 * @param {Sitting} sitting
 * @param {Verdict} verdict
 * @param {Adopt} adopt
 */
export function verdictPage(sitting, verdict, adopt) {
  if (verdict.withheld) return h("div", { class: "stack" }, heading(sitting, verdict), withheld());
  const markRead = async () => {
    adopt(await api.sitting(sitting.sessionId).markRead());
    document.getElementById(TITLE)?.focus();
    announce(t("gate.reread.noted"));
  };
  return [
    h(
      "div",
      { class: "stack" },
      heading(sitting, verdict),
      outcome(sitting, verdict),
      caveats(sitting, verdict),
      waitNotice(verdict, markRead),
    ),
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
  return h(
    "div",
    { class: "stack tight" },
    backLink(routes.concept(conceptId), conceptName),
    h("h1", { id: TITLE, tabindex: -1 }, t("gate.verdict", { concept: conceptName })),
    h("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
  );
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
  const { result, rubric, passMark, feedback, examiner } = verdict;
  const tags = [verdict.provisional && t("provisional"), verdict.partial && t("gate.partial")];
  const top = rubric.length * TOP_SCORE;
  return h(
    "section",
    { class: `outcome card ${result ? ORAL_DYES[result] : "undyed"}` },
    result &&
      h(
        "div",
        { class: "stack tight" },
        rubricTotal(rubric),
        h("p", { class: "hint" }, t("gate.pass_mark", { mark: passMark, top })),
      ),
    h(
      "div",
      { class: "stack tight" },
      h(
        "div",
        { class: "row" },
        h("h2", {}, t(`gate.result.${result ?? "none"}`)),
        result && tags.map((tag) => tag && h("span", { class: "tag undyed" }, tag)),
      ),
      feedback && h("p", { lang: language }, feedback),
      examiner &&
        h("p", { class: "hint" }, t("report.graded_by", { names: examinerName(examiner) })),
    ),
  );
}

/**
 * @param {Sitting} sitting
 * @param {Verdict} verdict
 */
function caveats({ practice }, { result, pending, provisional, partial }) {
  const lines = [
    pending && t("gate.pending.text"),
    !result && t("gate.unrated.text"),
    result &&
      provisional &&
      !pending &&
      !practice &&
      t(`gate.provisional.${result === "pass" ? "pass" : "text"}`),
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
    return rubricLine(row, language, h("div", { class: "stack tight" }, quotes));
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
      wasSpoken && !sitting.consent && h("p", { class: "hint" }, t("report.no_audio")),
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
    h(
      "div",
      { class: "row" },
      h("h3", { class: "eyebrow" }, t(`gate.phase.${phase}`)),
      h("span", { class: "hint" }, span),
      answer && mode === "text" && h("span", { class: "tag undyed" }, t("mode.text")),
    ),
    h("p", { class: "asked", lang }, question),
    answer ? h("p", { class: "said", lang }, answer) : h("p", { class: "hint" }, t("answer.none")),
    listen && h("div", { class: "toolbar" }, listen),
  );
}

/**
 * What teachers decided, and the way to ask for one.
 * @param {Sitting} sitting
 * @param {Verdict} verdict
 * @param {Adopt} adopt
 */
function afterword({ sessionId, practice }, { history }, adopt) {
  async function appeal() {
    const reason = h("textarea", { rows: 5, required: true, maxlength: REASON_CHARS });
    await openDialog({
      title: t("gate.appeal"),
      content: field(t("gate.appeal.label"), reason, t("gate.appeal.hint")),
      confirm: t("gate.appeal.send"),
      action: async () => {
        adopt(await api.sitting(sessionId).appeal(reason.value));
        announce(t("gate.decision.appealed"));
      },
    });
    (document.getElementById("appeal") ?? document.getElementById("print"))?.focus();
  }

  const mayAppeal = !practice && history.at(-1)?.kind !== "appealed";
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
    h(
      "div",
      { class: "row screen-only" },
      button(t("report.print"), () => print(), { icon: "print", id: "print" }),
      mayAppeal && button(t("gate.appeal"), appeal, { id: "appeal" }),
    ),
  );
}
