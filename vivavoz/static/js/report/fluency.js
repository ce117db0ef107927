import { median } from "../camera/maths.js";
import { number, t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { lineChart } from "../ui/line-chart.js";
import { notice } from "../ui/notices.js";
import { box, hint } from "../ui/parts.js";

/** @import { Fluency, Report } from "../types.js" */

const HEADLINES = /** @type {const} */ (["wpm", "filler_count", "long_pause_count", "latency_s"]);
const DETAILS = /** @type {const} */ ([
  "articulation_wpm",
  "mean_run_words",
  "pause_count",
  "pause_mean_s",
  "pause_longest_s",
  "fillers_per_minute",
  "fillers_per_100_words",
  "self_correction_count",
  "first_word_latency_s",
  "pitch_range_st",
  "loudness_sd_db",
]);

/** @typedef {(typeof HEADLINES | typeof DETAILS)[number]} Measure */

/** @param {Report} report */
export function fluency(report) {
  const pooled = report.fluency;
  if (!pooled) return null;
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, t("fluency")),
    box(
      "card stack loose",
      h(
        "dl",
        { class: "figures" },
        HEADLINES.map((name) => figure({ ...pooled, latency_s: usualWait(report) }, name)),
      ),
      pooled.wpm === null && hint(t("fluency.too_short")),
      pooled.even_cadence && notice("undyed", t("fluency.even_cadence")),
      overTime(report),
      h(
        "details",
        { id: "measures" },
        h("summary", { id: "measures-summary" }, t("fluency.all")),
        h(
          "dl",
          { class: "measures" },
          DETAILS.map((name) => figure(pooled, name)),
        ),
        hint(t("fluency.note")),
      ),
    ),
  );
}

/**
 * One long wait, such as to mend a microphone, would decide a mean.
 * @param {Report} report
 */
function usualWait({ questions }) {
  const turns = questions.flatMap((question) => question.turns);
  return median(turns.flatMap(({ fluency }) => fluency?.latency_s ?? [])) ?? null;
}

/**
 * @param {Fluency} fluency
 * @param {Measure} name
 */
function figure(fluency, name) {
  const value = number(fluency[name], name.endsWith("wpm") ? 0 : 1);
  return h("div", {}, h("dt", {}, t(`fluency.${name}`)), h("dd", {}, value));
}

/** @param {Report} report */
function overTime({ questions }) {
  const turns = questions.flatMap((question) => question.turns);
  const charts = /** @type {const} */ (["wpm", "fillers_per_minute"]).flatMap((name) => {
    const points = turns.flatMap(({ question, fluency }) => {
      const value = fluency?.[name] ?? null;
      const label = t(question.follow_up_context ? "follow_up.short" : "question.short", {
        number: question.number,
      });
      return value === null ? [] : [{ label, value }];
    });
    const title = t("fluency.over_time", { measure: t(`fluency.${name}`) });
    return points.length > 1 ? [lineChart(title, points, { digits: name === "wpm" ? 0 : 1 })] : [];
  });
  return charts.length > 0 && box("columns wide cochineal", charts);
}
