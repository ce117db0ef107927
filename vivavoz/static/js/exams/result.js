// What an attempt came to. None of it is a key, so a student may see all of it.

import { outOf } from "../classes/parts.js";
import { pageHeading } from "../gates/parts.js";
import { hasCode } from "../http.js";
import { dateTime, number, t } from "../i18n.js";
import { clipButton, quotation } from "../report/clips.js";
import { h } from "../ui/dom.js";
import { eraseButton } from "../ui/erase.js";
import { showLive } from "../ui/live.js";
import { notice } from "../ui/notices.js";
import { box, facts, headline, hint, linkButton, remark, tag } from "../ui/parts.js";
import { exchange } from "../ui/requests.js";
import { examinerName, scoreDye } from "../ui/scores.js";
import * as api from "./api.js";
import { EXAM_PAGE, percent } from "./parts.js";

/** @import { LineResult, QuestionResult, Result } from "./types.js" */

/**
 * Of a teacher's own trial. A student's is shown by their link's page.
 * @type {import("../routes.js").Screen}
 */
export async function resultScreen(visit) {
  const attempt = api.attempt(visit.id);

  /** @param {Result} result */
  function page(result) {
    const home = api.routes.exam(result.exam_id);
    return [
      pageHeading(
        result.withheld ? null : [home, result.title],
        t("gate.verdict", { concept: result.title }),
        hint(dateTime(result.created_at)),
      ),
      result.withheld && notice("indigo", t("gate.withheld.text")),
      result.pending && h("div", { role: "status" }, notice("indigo", t("exam.pending"))),
      result.score !== null &&
        h(
          "section",
          { class: "outcome card indigo" },
          h("p", { class: "total" }, h("strong", {}, number(result.score, 1)), " / 100"),
        ),
      examAnswers(result),
      !result.withheld &&
        box(
          "row screen-only beyond",
          linkButton(api.routes.trial(result.exam_id), t("exam.again")),
          eraseButton(attempt.erase, home),
        ),
    ];
  }

  await showLive(visit, attempt.result, page, {
    look: `${EXAM_PAGE} history`,
    isPending: ({ pending }) => pending,
  }).catch((error) => {
    if (!hasCode(error, "interview_open")) throw error;
    if (!visit.left.aborted) location.replace(api.routes.room(visit.id));
  });
}

/**
 * The rubric, and each question with what was answered.
 * @param {Result} result
 * @param {number} top of the scale to show its scores on
 */
export function examAnswers(result, top = 100) {
  const { lines, questions, unasked, language, examiner } = result;
  return box(
    "exam-result stack loose",
    result.terms_only && notice("maize", t("exam.terms_only")),
    result.own_mark && notice("indigo", t("exam.own_mark")),
    lines.length > 1 &&
      h(
        "section",
        { class: "stack" },
        h("h2", {}, t("rubric")),
        h(
          "ul",
          { class: "rows card" },
          lines.map((line) => lineRow(line, language, top)),
        ),
      ),
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("exam.answers")),
      h(
        "ol",
        { class: "stack" },
        questions.map((question) => questionCard(question, language, top)),
      ),
      unasked > 0 && h("p", { class: "hint waiting" }, t("exam.unasked", { count: unasked })),
      examiner && hint(t("exam.examiner", { examiner: examinerName(examiner) })),
    ),
  );
}

/** @type {(score: number, top: number) => HTMLElement} */
const markTag = (score, top) => tag(`${scoreDye(score)} mark`, `${outOf(score, top)}`);

/** @type {(line: LineResult) => string} */
export const lineName = ({ name }) => name || t("rubric.correctness");

/**
 * @param {LineResult} line
 * @param {string} lang
 */
export function lineEvidence({ line, reason, quotes }, lang) {
  const said = quotes.map((quote, at) => quotation(quote, `${line}-quote-${at}`, lang));
  return box("stack tight", reason && h("p", { lang }, reason), said);
}

/**
 * @param {LineResult} line
 * @param {string} lang
 * @param {number} top
 */
function lineRow(line, lang, top) {
  return h(
    "li",
    {},
    box(
      "stack tight",
      h("strong", {}, lineName(line)),
      hint(line.description, t("exam.counts", { share: percent(line.share) })),
      lineEvidence(line, lang),
    ),
    line.score === null ? tag("undyed", t("exam.unrated")) : markTag(line.score, top),
  );
}

/**
 * @param {QuestionResult} question
 * @param {string} lang
 * @param {number} top
 */
function questionCard({ number: place, concept, follow_up, score, turns, wrong }, lang, top) {
  const about = facts(String(place), concept, follow_up && t("exam.follow_up"));
  return h(
    "li",
    { class: "card stack" },
    headline(
      score !== null && markTag(score, top),
      h("p", { class: "eyebrow" }, about),
      h("h3", { lang }, turns[0].question),
    ),
    turns.map((turn, at) =>
      box(
        "stack tight",
        at > 0 && h("h4", { lang }, turn.question),
        turn.requests.map((request) => exchange(request, lang)),
        turn.answer ? h("p", { class: "said", lang }, turn.answer) : hint(t("exam.no_answer")),
        turn.unheard && turn.answer && hint(t("exam.unheard")),
        turn.audio_url &&
          box(
            "row",
            clipButton(
              { id: `audio-${turn.turn}`, look: "button quiet", url: turn.audio_url },
              t("answer.listen"),
            ),
          ),
      ),
    ),
    wrong.length > 0 &&
      remark(
        "cochineal",
        t("exam.wrong"),
        wrong.map((quote, at) => quotation(quote, `wrong-${quote.turn}-${at}`, lang)),
      ),
  );
}
