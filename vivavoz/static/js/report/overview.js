import { dateTime, number, t, tOr } from "../i18n.js";
import { routes } from "../routes.js";
import { h } from "../ui/dom.js";
import { box } from "../ui/parts.js";
import { band, changeTag, examinerName, scoreDye } from "../ui/scores.js";
import { DIMENSIONS, radar } from "./radar.js";

/** @import { Comparison, Report } from "../types.js" */

/** @param {Report} report */
export function overview(report) {
  const { comparison, summary, examiners, caveats, config } = report;
  const score = report.final_score ?? 0;
  return h(
    "section",
    { class: "overview card" },
    box(
      `stack tight ${scoreDye(report.partial || report.structure_only ? null : score)}`,
      h(
        "h2",
        { class: "eyebrow" },
        t(report.structure_only ? "report.total.structure" : "report.total"),
      ),
      h("p", { class: "total" }, h("strong", {}, number(score)), " / 100"),
      judgement(report),
      comparison && change(comparison, examiners),
    ),
    radar(report.dimension_scores),
    box("stack tight", dimensions(report), weightsNote(report)),
    summary && h("p", { class: "summary", lang: config.language }, summary),
    h(
      "p",
      { class: "caveat hint" },
      h("strong", {}, t("report.graded_by", { names: examiners.map(examinerName).join(", ") })),
      h("span", { lang: config.language }, ` ${caveats.join(" ")}`),
    ),
  );
}

/**
 * Only a whole interview, read for meaning, is called strong or weak.
 * @param {Report} report
 */
function judgement({ final_score, partial, structure_only, scored_questions, config, questions }) {
  const counts = { scored: scored_questions, total: config.question_count };
  const hasMisconduct = questions.some(({ score }) => score.misconduct);
  const verdict = hasMisconduct ? "misconduct" : band(final_score ?? 0);
  const wasSkipped = questions.some(({ turns }) => turns[0]?.skipped);
  return [
    partial && h("p", {}, t("report.partial", counts)),
    !partial && !structure_only && h("p", { class: "verdict" }, t(`band.${verdict}`)),
    wasSkipped && h("p", { class: "hint" }, t("report.skipped")),
  ];
}

/**
 * @param {Comparison} comparison
 * @param {string[]} examiners
 */
function change(comparison, examiners) {
  const href = routes.report(comparison.session_id);
  const sameJudges = String(comparison.examiners.toSorted()) === String(examiners.toSorted());
  return h(
    "p",
    { class: "hint" },
    changeTag(comparison.score_change),
    " ",
    h(
      "a",
      { href, id: "previous", class: "beyond" },
      t("report.since", { date: dateTime(comparison.created_at) }),
    ),
    !sameJudges && ` ${t("report.other_examiner")}`,
  );
}

/**
 * The radar's figures, in a form that everyone can read.
 * @param {Report} report
 */
function dimensions({ dimension_scores, weights, comparison }) {
  const columns = [t("dimension"), t("report.score"), t("report.weight")];
  const rows = DIMENSIONS.map((name) => {
    const score = dimension_scores[name];
    const moved = comparison?.dimension_changes[name] ?? null;
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, t(`dimension.${name}`)),
      h(
        "td",
        {},
        moved !== null && changeTag(moved),
        " ",
        score === null
          ? h("span", { class: "hint" }, t("not_observed"))
          : h("strong", {}, number(score)),
      ),
      h("td", { class: "hint" }, number(weights.dimensions[name])),
    );
  });
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        columns.map((column) => h("th", { scope: "col" }, column)),
      ),
    ),
    h("tbody", {}, rows),
  );
}

/** @param {Report} report */
function weightsNote({ weights, dimension_scores }) {
  const [family, level] = weights.row.split("/");
  const row = [tOr(`family.${family}`, family), level && tOr(`level.${level}`, level)];
  return h(
    "p",
    { class: "hint" },
    t("report.weights", { row: row.filter(Boolean).join(", ") }),
    Object.values(dimension_scores).includes(null) && ` ${t("report.weights.scaled")}`,
  );
}
