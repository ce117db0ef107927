import { dateTime, t } from "../i18n.js";
import { choices, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { box, hint, tag } from "../ui/parts.js";
import * as api from "./api.js";
import { Catalogue } from "./catalogue.js";
import { actionForm, lede, localeMenu, pageHeading } from "./parts.js";
import { routes } from "./routes.js";
import { TOP_SCORE } from "./rubric.js";

/** @import { Screen } from "../routes.js" */
/** @import { Exercise, Locale } from "./types.js" */

/**
 * Asks for a fresh text to judge, and lists the earlier ones.
 * @type {Screen}
 */
export async function judgeScreen({ id, left, show }) {
  const catalogue = await Catalogue.load();
  const { conceptId } = catalogue.find(id);
  const earlier = await api.judging.list(conceptId);
  /** @type {Locale | undefined} It follows the page's language until it is chosen. */
  let locale;
  /** @type {2 | 3} */
  let errorCount = 2;

  show(() => {
    const { name } = catalogue.find(id);
    const locales = catalogue.localesOf(conceptId);

    async function begin() {
      const language = locale ?? locales[0];
      const { exerciseId } = await api.judging.create({ conceptId, language, errorCount });
      if (!left.aborted) location.assign(routes.exercise(exerciseId));
    }

    return box(
      "narrow stack loose",
      pageHeading([routes.concept(conceptId), name], t("judge"), lede(t("judge.lede"))),
      actionForm(
        { name: t("judge.form"), submit: t("judge.new"), busy: t("judge.writing") },
        begin,
        box(
          "columns",
          field(
            t("judge.locale"),
            localeMenu(locales, locale, (each) => (locale = each)),
          ),
          choices({
            legend: t("judge.errors"),
            values: [2, 3],
            chosen: [errorCount],
            label: String,
            onChange: ([count]) => (errorCount = count),
          }),
        ),
        hint(t("setup.ai_notice")),
      ),
      earlier.length > 0 &&
        h(
          "section",
          { class: "stack" },
          h("h2", {}, t("judge.earlier")),
          h("ul", { class: "needs" }, earlier.map(row)),
        ),
    );
  });
}

/** @param {Exercise} exercise */
function row({ exerciseId, createdAt, grade }) {
  const scores = Object.values(grade?.dimensionScores ?? {});
  const score = scores.reduce((a, b) => a + b, 0);
  return h(
    "li",
    {},
    h("a", { href: routes.exercise(exerciseId) }, dateTime(createdAt)),
    grade
      ? h("span", { class: "tag" }, t("rubric.score", { score, top: scores.length * TOP_SCORE }))
      : tag("undyed", t("judge.open")),
  );
}
