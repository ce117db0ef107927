import { dateTime, number, t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { placeholder } from "../ui/notices.js";
import { box, linkButton } from "../ui/parts.js";
import * as api from "./api.js";
import { ending, figures, setName, timeTaken, words } from "./parts.js";

/** @import { Screen } from "../routes.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { DrillAnswer, SetSummary, Transcript } from "./types.js" */

/** @type {Screen} */
export async function attemptsScreen({ id, show }) {
  const { questionset: set, attempts } = await api.attempts(id);
  const again = (/** @type {string} */ label) => linkButton(api.routes.sets, label, "primary");
  show(() =>
    attempts.length
      ? box(
          "stack loose",
          box(
            "row spread",
            box(
              "stack tight",
              h("h1", { id: "attempts" }, t("drills.attempts")),
              h("p", { class: "lede" }, `${setName(set)} · ${set.version}`),
            ),
            again(t("drills.again")),
          ),
          sideBySide(set, attempts),
        )
      : placeholder(t("drills.attempts.none"), setName(set), again(t("drills.to_sets"))),
  );
}

/**
 * A column for each attempt, the latest first.
 * @param {SetSummary} set
 * @param {Transcript[]} attempts
 */
function sideBySide({ language }, attempts) {
  const heads = attempts.map(({ session_id, created_at, mode }) =>
    h(
      "th",
      { scope: "col" },
      h("a", { href: api.routes.result(session_id) }, dateTime(created_at)),
      h("p", {}, t(`mode.${mode}`)),
    ),
  );
  const columns = attempts.map(figures);
  const totals = columns[0].map(([label], index) => {
    const values = columns.map((column) => column[index][1]);
    const cells = values.map((value) => value ?? "—");
    return values.some(Boolean) && row(label, cells, "total-row");
  });
  const furthest = attempts.reduce((a, b) => (b.answers.length > a.answers.length ? b : a));
  const questions = furthest.answers.map(({ question }, index) =>
    row(
      h("span", { lang: language }, question.text),
      attempts.map(({ answers }) => cell(answers[index], language)),
      "question-row",
    ),
  );
  return h(
    "div",
    { class: "drill-attempts card", role: "region", "aria-labelledby": "attempts", tabindex: 0 },
    h("table", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, totals, questions)),
  );
}

/**
 * @param {Child} label
 * @param {Child[]} cells
 * @param {string} look
 */
function row(label, cells, look) {
  return h(
    "tr",
    { class: look },
    h("th", { scope: "row" }, label),
    cells.map((content) => h("td", {}, content)),
  );
}

/**
 * @param {DrillAnswer | undefined} answer
 * @param {string} lang
 */
function cell(answer, lang) {
  if (!answer) return "—";
  const score = answer.score?.pending ? null : (answer.score?.overall ?? null);
  return box(
    "stack tight",
    box(
      "row",
      ending(answer),
      score !== null && h("span", { class: "tag" }, t("score.of", { score: number(score) })),
    ),
    words(answer, lang),
    timeTaken(answer),
  );
}
