import * as api from "../api.js";
import { t } from "../i18n.js";
import { routes } from "../routes.js";
import { announce } from "../ui/announcer.js";
import { button, choices } from "../ui/controls.js";
import { askForCorrection } from "../ui/correction.js";
import { fill, h } from "../ui/dom.js";
import { alarm, explain } from "../ui/notices.js";
import { examinerName, scoreBadge } from "../ui/scores.js";
import { answer } from "./answer.js";
import { timelineKey } from "./timeline.js";

/** @import { MarkedTurn, QuestionReport, Report } from "../types.js" */

/**
 * @param {Report} report
 * @param {() => Promise<void>} refresh
 */
export function questions(report, refresh) {
  return (
    report.questions.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, t("report.questions")),
        report.fluency && h("p", { class: "row hint" }, timelineKey()),
      ),
      report.questions.map((question) => card(report, question, refresh)),
    )
  );
}

/**
 * @param {Report} report
 * @param {QuestionReport} question
 * @param {() => Promise<void>} refresh
 */
function card(report, question, refresh) {
  const { session_id, config } = report;
  const { number, score } = question;
  const lang = config.language;
  const interview = api.interview(session_id);
  const fault = h("div", { class: "stack" });
  const complain = (/** @type {unknown} */ error) => fill(fault, alarm(explain(error)));

  /** @param {MarkedTurn} turn */
  function correction({ turn, answer }) {
    const id = `correct-${turn}`;
    const correct = async () => {
      await askForCorrection(answer ?? "", lang, (text) =>
        interview.correct(turn, text).then(refresh),
      );
      document.getElementById(id)?.focus(); // the button that had it may have been redrawn
    };
    return button(t("correct"), correct, { look: "quiet", icon: "edit", id });
  }

  /** @param {"relevance" | "feedback"} aspect */
  const rating = (aspect) =>
    choices({
      legend: t(`rate.${aspect}`),
      name: `rate-${aspect}-${number}`,
      values: [1, 2, 3, 4, 5],
      chosen: [question.rating[aspect]],
      label: String,
      onChange: ([stars]) =>
        interview.rate(number, { [aspect]: stars }).then((saved) => {
          question.rating = saved;
          fill(fault);
          announce(t("rate.saved"));
        }, complain),
    });

  const tryAgain = () =>
    api
      .create({ ...config, retry_of: { session_id, question_id: question.id } })
      .then((created) => location.assign(routes.interview(created.session_id)), complain);

  const byline = [
    t("question", { number }),
    score.examiner && examinerName(score.examiner),
    score.pending && t("provisional"),
  ];
  return h(
    "article",
    { class: "question-card card stack" },
    h(
      "div",
      { class: "headline" },
      h(
        "div",
        { class: "stack tight" },
        h("p", { class: "eyebrow" }, byline.filter(Boolean).join(" · ")),
        h("h3", { lang }, question.text),
      ),
      scoreBadge(score.overall),
    ),
    question.turns.map((turn) => answer(turn, `turn-${turn.turn}`, lang, correction(turn))),
    score.tip &&
      h(
        "div",
        { class: "remark maize" },
        h("p", { class: "eyebrow" }, t("tip")),
        h("p", { lang }, score.tip),
      ),
    h(
      "div",
      { class: "afterword screen-only" },
      button(t("report.try_again"), tryAgain, {
        look: "beyond",
        icon: "restart",
        id: `again-${number}`,
      }),
      h(
        "details",
        { id: `rate-${number}` },
        h("summary", { id: `rate-${number}-summary` }, t("rate")),
        h(
          "div",
          { class: "stack" },
          rating("relevance"),
          score.overall !== null && rating("feedback"),
        ),
      ),
    ),
    fault,
  );
}
