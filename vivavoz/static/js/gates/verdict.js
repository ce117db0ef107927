import { dateTime, t } from "../i18n.js";
import { button, setAvailable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { faultPlace } from "../ui/forms.js";
import { showLive } from "../ui/live.js";
import { loading, placeholder } from "../ui/notices.js";
import * as api from "./api.js";
import { isAhead } from "./parts.js";
import { routes } from "./routes.js";
import { eraseAttempt, verdictPage } from "./verdict-page.js";

/** @import { Screen } from "../routes.js" */
/** @import { Sitting } from "./types.js" */

/**
 * How an attempt ended: its verdict or, if it was stopped, when it can go on.
 * @type {Screen}
 */
export async function verdictScreen(visit) {
  const { id, left, show } = visit;
  const attempt = api.sitting(id);
  const sitting = await attempt.get();
  if (left.aborted) return;
  // Asking for the verdict would stop a gate that is still open.
  if (sitting.state === "questioning") return location.replace(routes.room(id));
  if (sitting.state === "stopped") return show((erased) => stoppedView(sitting, erased));

  show(() => loading(t("gate.grading")));
  await showLive(
    visit,
    attempt.verdict,
    (verdict, _, adopt) => verdictPage(sitting, verdict, adopt),
    {
      look: "history report",
      isPending: ({ pending }) => pending,
      settled: t("gate.verdict.updated"),
    },
  );
}

/**
 * @param {Sitting} sitting
 * @param {AbortSignal} erased
 */
function stoppedView({ sessionId, conceptId, phase, resumesAt }, erased) {
  const { fault, told } = faultPlace();
  const goOn = () =>
    api
      .sitting(sessionId)
      .resume()
      .then(() => location.replace(routes.room(sessionId)));
  const resume = button(t("gate.resume"), told(goOn), { look: "primary" });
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
    eraseAttempt(sessionId, conceptId),
  );
  view.append(fault);
  return view;
}
