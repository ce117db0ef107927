import * as api from "../api.js";
import { hasCode } from "../http.js";
import { t } from "../i18n.js";
import { routes } from "../routes.js";
import { showLive } from "../ui/live.js";
import { reportPage } from "./page.js";

/** @type {import("../routes.js").Screen} */
export async function reportScreen(visit) {
  await showLive(visit, api.interview(visit.id).report, reportPage, {
    look: "report",
    isPending: ({ pending }) => Object.values(pending).includes(true),
    settled: t("report.updated"),
  }).catch((error) => {
    if (!hasCode(error, "interview_open")) throw error;
    if (!visit.left.aborted) location.replace(routes.interview(visit.id));
  });
}
