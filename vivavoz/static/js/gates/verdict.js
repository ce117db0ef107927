import { dateTime, t } from "../i18n.js";
import { stopClip } from "../report/clips.js";
import { announce } from "../ui/announcer.js";
import { button, setAvailable } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { alarm, explain, loading, placeholder } from "../ui/notices.js";
import { Watched } from "../ui/watched.js";
import * as api from "./api.js";
import { isAhead } from "./parts.js";
import { routes } from "./routes.js";
import { verdictPage } from "./verdict-page.js";

/** @import { Screen } from "../routes.js" */
/** @import { Sitting, Verdict } from "./types.js" */

const POLL_MS = 4000;

/**
 * How an attempt ended: its verdict or, if it was stopped, when it can go on.
 * @type {Screen}
 */
export async function verdictScreen({ id, left, show }) {
  const attempt = api.sitting(id);
  const sitting = await attempt.get();
  if (left.aborted) return;
  // Asking for the verdict would stop a gate that is still open.
  if (sitting.state === "questioning") return location.replace(routes.room(id));
  if (sitting.state === "stopped") return show((erased) => stoppedView(sitting, erased));

  show(() => loading(t("gate.grading")));
  let verdict = await attempt.verdict();
  const updates = new Watched();
  let timer = 0;

  /** @param {Verdict} fresh */
  function adopt(fresh) {
    if (left.aborted) return;
    if (verdict.pending && !fresh.pending) announce(t("gate.verdict.updated"));
    const differs = JSON.stringify(fresh) !== JSON.stringify(verdict);
    verdict = fresh;
    if (differs) updates.changed();
    clearTimeout(timer);
    if (fresh.pending) timer = setTimeout(poll, POLL_MS);
  }

  const poll = async () => adopt(await attempt.verdict().catch(() => verdict));
  adopt(verdict);
  left.addEventListener("abort", () => {
    clearTimeout(timer);
    stopClip();
  });
  show((erased) => {
    const element = h("div", { class: "history report" });
    updates.watch(() => refill(element, verdictPage(sitting, verdict, adopt)), erased);
    return element;
  });
}

/**
 * @param {Sitting} sitting
 * @param {AbortSignal} erased
 */
function stoppedView({ sessionId, conceptId, phase, resumesAt }, erased) {
  const fault = h("div", { class: "stack" });
  const resume = button(
    t("gate.resume"),
    () =>
      api
        .sitting(sessionId)
        .resume()
        .then(
          () => location.replace(routes.room(sessionId)),
          (error) => fill(fault, alarm(explain(error))),
        ),
    { look: "primary" },
  );
  const sentences = [t("gate.stopped.text", { phase: t(`gate.phase.${phase}`) })];
  if (resumesAt && isAhead(resumesAt)) {
    sentences.push(t("gate.resumes", { date: dateTime(resumesAt) }));
    setAvailable(resume, false);
    const ticker = setInterval(() => setAvailable(resume, !isAhead(resumesAt)), 1000);
    erased.addEventListener("abort", () => clearInterval(ticker));
  }
  const view = placeholder(
    t("gate.stopped"),
    sentences.join(" "),
    resume,
    h("a", { class: "button beyond", href: routes.concept(conceptId) }, t("gate.to_ladder")),
  );
  view.append(fault);
  return view;
}
