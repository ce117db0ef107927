import { number, t } from "../i18n.js";
import { routes } from "../routes.js";
import { h } from "../ui/dom.js";
import { box, headline, hint } from "../ui/parts.js";
import { changeTag, scoreBadge } from "../ui/scores.js";
import { answer } from "./answer.js";
import { DIMENSIONS } from "./radar.js";

/** @import { QuestionReport, Report } from "../types.js" */

/**
 * A question that was tried again: both attempts, side by side.
 * @param {Report} report
 */
export function attempts({ earlier_attempt: earlier, questions: [now], config }) {
  if (!earlier || !now) return null;
  return h(
    "section",
    { class: "stack" },
    box(
      "row",
      h("h2", {}, t("attempts")),
      earlier.score_change !== null && changeTag(earlier.score_change),
    ),
    h("p", { class: "lede", lang: config.language }, now.text),
    box(
      "attempts columns wide",
      attempt("before", earlier.question, config.language),
      attempt("now", now, config.language),
    ),
    h(
      "p",
      { class: "screen-only" },
      h(
        "a",
        { id: "original", class: "beyond", href: routes.report(earlier.session_id) },
        t("attempts.original"),
      ),
    ),
  );
}

/**
 * @param {"before" | "now"} when
 * @param {QuestionReport} question
 * @param {string} lang
 */
function attempt(when, { score, dimension_scores, turns }, lang) {
  const figures = DIMENSIONS.filter((name) => dimension_scores[name] !== null).map(
    (name) => `${t(`dimension.${name}`)} ${number(dimension_scores[name])}`,
  );
  return h(
    "article",
    { class: "card stack" },
    headline(scoreBadge(score.overall), h("h3", {}, t(`attempts.${when}`)), hint(...figures)),
    turns.map((turn) => answer(turn, `${when}-${turn.turn}`, lang)),
  );
}
