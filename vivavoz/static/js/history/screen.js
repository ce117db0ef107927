import * as api from "../api.js";
import { dateTime, dayLabels, t } from "../i18n.js";
import { routes } from "../routes.js";
import { announce } from "../ui/announcer.js";
import { button, field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { lineChart } from "../ui/line-chart.js";
import { faultAlarm, placeholder } from "../ui/notices.js";
import { box, hint, linkButton } from "../ui/parts.js";
import { finalBadge } from "../ui/scores.js";
import { trendCharts } from "../video-report/trend.js";

/** @import { Screen } from "../routes.js" */
/** @import { History, HistoryItem } from "../types.js" */

const TYPING_REST_MS = 300;

/** @type {Screen} */
export async function historyScreen({ show }) {
  const history = await api.history("", 0);
  show(() =>
    history.total
      ? historyView(history)
      : placeholder(
          t("history.empty"),
          t("history.empty.text"),
          linkButton(routes.setup, t("history.empty.start"), "primary"),
          toDrills(),
        ),
  );
}

/** @param {History} first */
function historyView(first) {
  const search = h("input", { type: "text", maxlength: 200, autocomplete: "off" });
  const chart = box("card stack");
  const seen = box("card columns wide chilca", trendCharts(first.camera_trend));
  const list = h("ul", { class: "stack" });
  const status = box("stack");
  const more = button(t("history.more"), () => load(list.children.length));
  let timer = 0;

  /**
   * @param {History} page
   * @param {number} offset
   */
  function add({ interviews, trend, total, has_more }, offset) {
    const rows = interviews.map(row);
    const unsettled = interviews.filter(({ pending }) => pending).map((each) => each.session_id);
    const settled = trend.filter(({ session_id }) => !unsettled.includes(session_id));
    const labels = dayLabels(settled.map((point) => point.created_at));
    const points = settled.map((point, index) => ({
      label: labels[index],
      value: point.final_score,
    }));
    fill(chart, points.length > 1 && lineChart(t("history.trend"), points, { max: 100 }));
    seen.hidden = !seen.children.length || Boolean(search.value); // it is of every role
    fill(list, [...list.children].slice(0, offset), rows);
    fill(status, total === 0 && h("p", { class: "hint waiting" }, t("history.no_match")));
    more.hidden = !has_more;
    if (offset) rows[0]?.querySelector("a")?.focus();
  }

  /** @param {number} offset */
  async function load(offset) {
    const role = search.value;
    try {
      const page = await api.history(role, offset);
      if (role !== search.value) return;
      add(page, offset);
      if (!offset) announce(t("history.found", { count: page.total }));
    } catch (error) {
      fill(status, faultAlarm(error));
    }
  }

  search.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => load(0), TYPING_REST_MS);
  };
  add(first, 0);
  return box(
    "history stack loose",
    box("row spread", h("h1", {}, t("history.title")), field(t("history.filter"), search)),
    chart,
    seen,
    list,
    status,
    more,
    toDrills(),
  );
}

function toDrills() {
  return linkButton("#/drills", t("history.drills"), "quiet");
}

/** @param {HistoryItem} interview */
function row({ session_id, created_at, state, final_score, progress, config, pending }) {
  const isOpen = state === "questioning";
  const about = hint(
    dateTime(created_at),
    t(`mode.${config.mode}`),
    config.retry_of
      ? t("history.retry")
      : t("history.progress", { done: progress, total: config.question_count }),
    state === "abandoned" && t("ended.idle"),
  );
  return h(
    "li",
    {},
    h(
      "a",
      { class: "entry card", href: (isOpen ? routes.interview : routes.report)(session_id) },
      isOpen
        ? h("span", { class: "score cochineal" }, icon("play"))
        : finalBadge({ overall: final_score, pending }),
      h("div", {}, h("strong", {}, config.role), about),
      isOpen ? h("span", { class: "tag cochineal" }, t("history.resume")) : icon("arrow"),
    ),
  );
}
