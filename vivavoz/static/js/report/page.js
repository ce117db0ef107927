import * as api from "../api.js";
import { saveAs } from "../http.js";
import { clock, dateTime, number, t } from "../i18n.js";
import { routes } from "../routes.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { eraseButton } from "../ui/erase.js";
import { notice } from "../ui/notices.js";
import { box, hint } from "../ui/parts.js";
import { cameraSection, uploadNotice } from "../video-report/section.js";
import { attempts } from "./attempts.js";
import { claims, requirements } from "./claims.js";
import { ownQuestions } from "./coaching.js";
import { fluency } from "./fluency.js";
import { overview } from "./overview.js";
import { questions } from "./questions.js";

/** @import { Report } from "../types.js" */

/**
 * @param {Report} report
 * @param {() => Promise<void>} refresh
 */
export function reportPage(report, refresh) {
  const { pending, final_score } = report;
  const seen = cameraSection(report, refresh);
  const uploading = uploadNotice(report, refresh);
  if (pending.grades) {
    const waiting = notice("indigo", h("p", { role: "status" }, t("report.pending.grades")));
    return [
      box("stack", heading(report), uploading, waiting),
      fluency(report),
      seen,
      questions(report, refresh),
    ];
  }
  const retry = attempts(report);
  const top = box(
    "stack",
    heading(report),
    uploading,
    pending.transcript && notice("indigo", t("report.pending.transcript")),
    final_score === null ? nothingToScore(report) : (retry ?? overview(report)),
  );
  if (final_score === null) return [top, seen, questions(report, refresh), ownQuestions(report)];
  return [
    top,
    retry && overview(report),
    claims(report),
    pending.review && !pending.transcript
      ? notice("indigo", h("p", { role: "status" }, t("report.pending.review")))
      : requirements(report),
    fluency(report),
    seen,
    questions(report, refresh),
    ownQuestions(report),
    provenance(report),
  ];
}

/** @param {Report} report */
function heading(report) {
  const { config, created_at, active_seconds, end_reason } = report;
  const about = hint(
    config.company_target,
    config.industry,
    t(`level.${config.level}`),
    dateTime(created_at),
    t("report.duration", { time: clock(active_seconds) }),
    end_reason !== "answered" && t(`ended.${end_reason}`),
  );
  return box(
    "row spread",
    box(
      "stack tight",
      h("h1", { id: "report-title", tabindex: -1 }, t("report.title", { role: config.role })),
      about,
    ),
    box(
      "row screen-only",
      button(t("report.print"), () => print(), { icon: "print", id: "print" }),
      button(t("report.export"), () => download(report), { icon: "download", id: "export" }),
      eraseButton(api.interview(report.session_id).erase, "#/history"),
    ),
  );
}

/** @param {Report} report */
function nothingToScore({ questions }) {
  const wasPoorlyHeard = questions.some(({ score }) => score.poorly_heard);
  return box(
    "card stack",
    h("h2", {}, t("report.empty")),
    h("p", {}, t(wasPoorlyHeard ? "report.empty.poorly_heard" : "report.empty.text")),
    box("row", practiceAgain()),
  );
}

/** @param {Report} report */
function provenance({ transcript, usage, config, camera }) {
  const cost = usage.unpriced_calls ? "report.cost.partial" : "report.cost";
  return h(
    "section",
    { class: "provenance stack" },
    h("h2", {}, t("report.about")),
    box(
      "hint stack tight",
      transcript && h("p", {}, t(`report.transcript.${transcript}`)),
      transcript !== "typed" &&
        !config.consent &&
        !camera?.video.length &&
        h("p", {}, t("report.no_audio")),
      usage.calls > 0 && h("p", {}, t(cost, { usd: number(usage.cost_usd, 3) })),
    ),
    box("row", practiceAgain()),
  );
}

function practiceAgain() {
  return h(
    "a",
    { id: "again", class: "button primary screen-only beyond", href: routes.setup },
    t("report.again"),
  );
}

/** @param {Report} report */
function download(report) {
  const file = new Blob([JSON.stringify(report, null, 2)], { type: "application/json" });
  saveAs(URL.createObjectURL(file), `vivavoz-${report.session_id}.json`);
}
