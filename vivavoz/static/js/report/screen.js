import * as api from "../api.js";
import { hasCode } from "../http.js";
import { t } from "../i18n.js";
import { routes } from "../routes.js";
import { announce } from "../ui/announcer.js";
import { h, refill } from "../ui/dom.js";
import { Watched } from "../ui/watched.js";
import { stopClip } from "./clips.js";
import { reportPage } from "./page.js";

/** @import { Screen } from "../routes.js" */
/** @import { Report } from "../types.js" */

const POLL_MS = 2500;

/** @type {Screen} */
export async function reportScreen({ id, left, show }) {
  const interview = api.interview(id);
  /** @type {Report} */
  let report;
  try {
    report = await interview.report();
  } catch (error) {
    if (!hasCode(error, "interview_open")) throw error;
    if (!left.aborted) location.replace(routes.interview(id));
    return;
  }
  const updates = new Watched();
  let timer = 0;

  async function refresh() {
    const fresh = await interview.report().catch(() => report);
    if (left.aborted) return;
    if (isPending(report) && !isPending(fresh)) announce(t("report.updated"));
    const differs = JSON.stringify(fresh) !== JSON.stringify(report);
    report = fresh;
    if (differs) updates.changed();
    pollIfPending();
  }

  function pollIfPending() {
    clearTimeout(timer);
    if (isPending(report)) timer = setTimeout(refresh, POLL_MS);
  }

  left.addEventListener("abort", () => {
    clearTimeout(timer);
    stopClip();
  });
  pollIfPending();
  show((erased) => {
    const element = h("div", { class: "report" });
    updates.watch(() => {
      const open = [...element.querySelectorAll("details[open]")].map((section) => section.id);
      refill(element, reportPage(report, refresh));
      for (const section of element.querySelectorAll("details"))
        section.open = open.includes(section.id);
    }, erased);
    return element;
  });
}

/** @param {Report} report */
function isPending(report) {
  return Object.values(report.pending).includes(true);
}
