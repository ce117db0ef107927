// An attempt's questions on its review page, each with a place for her mark.

import { outOf } from "../classes/parts.js";
import { routes } from "../classes/routes.js";
import { percent } from "../exams/parts.js";
import { number, t } from "../i18n.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { box, facts, hint } from "../ui/parts.js";
import { keyBesideAnswer } from "./question.js";
import { markInput } from "./scale.js";

/** @import { Assignment, ConceptSummary, Review } from "../classes/types.js" */

/**
 * @param {Review} review
 * @param {Assignment} assignment
 * @param {Record<string, string>} typed her marks so far, by question
 * @param {ConceptSummary[]} concepts her own
 */
export function attemptQuestions({ questions, exam, gate }, assignment, typed, concepts) {
  const { language: lang, out_of: top, concept_id } = assignment;
  const cards = questions.map((question, at) => {
    const { question_id, text, her_score, examiners_score, weight } = question;
    const [hers, its] = [outOf(her_score, top), outOf(examiners_score, top)];
    return h(
      "li",
      { class: "card stack" },
      h("h3", { lang }, text),
      exam &&
        hint(
          exam.questions[at].follow_up && t("exam.follow_up"),
          t("marking.share", { share: percent(weight) }),
        ),
      keyBesideAnswer(question, `question-${at}`, lang),
      field(
        t("marking.question_mark", { number: at + 1, top: number(top, 2) }),
        markInput(typed, question_id, top, her_score ?? examiners_score),
        facts(
          hers && t("marking.hers", { mark: hers }),
          its && t("marking.examiners", { mark: its }),
        ),
      ),
    );
  });
  const keyed = [concept_id, ...(exam?.questions.map((each) => each.concept_id) ?? [])];
  const links = concepts
    .filter((each) => keyed.includes(each.concept_id))
    .map(({ concept_id, name }) =>
      h("a", { href: routes.concept(concept_id) }, t("marking.correct_key", { name })),
    );
  const correct =
    links.length > 0 && box("stack tight", links, hint(t("marking.correct_key.text")));
  return (
    cards.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("marking.questions")),
      gate && hint(t("marking.by_rubric")),
      h("ol", { class: "stack" }, cards),
      exam && exam.unasked > 0 && notice("maize", t("exam.unasked", { count: exam.unasked })),
      correct,
    )
  );
}
