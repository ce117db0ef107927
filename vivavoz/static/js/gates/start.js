import { info as serverInfo } from "../api.js";
import { ApiError } from "../http.js";
import { t } from "../i18n.js";
import { checkbox, choices, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import * as api from "./api.js";
import { Catalogue } from "./catalogue.js";
import { actionForm, backLink } from "./parts.js";
import { projectPicker, Upload } from "./project.js";
import { routes } from "./routes.js";

/** @import { Screen } from "../routes.js" */
/** @import { Info } from "../types.js" */
/** @import { Gate, Locale, Phase, Start } from "./types.js" */

/** @typedef {Omit<Start, "language"> & { language?: Locale }} Plan the language follows the page's until chosen */

/** @satisfies {Record<Gate, Phase[]>} */
export const PHASES = /** @type {const} */ ({
  quick_check: ["explain", "first_follow_up", "second_follow_up"],
  defense: ["tour", "decisions", "debugging"],
  socratic: ["false_claim", "tradeoff", "link", "reflection"],
  teach: ["setting", "lesson", "summary", "debrief"],
});
export const MODE_ICONS = /** @type {const} */ ({ audio: "mic", text: "keyboard" });

/**
 * What a gate asks for, and the choices to make before it.
 * @param {Gate} gate
 * @returns {Screen}
 */
export const startScreen =
  (gate) =>
  async ({ id, left, show }) => {
    const [catalogue, info] = await Promise.all([Catalogue.load(), serverInfo()]);
    const { conceptId } = catalogue.find(id);
    /** @type {Plan} */
    const plan = { conceptId, assessmentType: gate, mode: "audio", consent: false, warmUp: false };
    const upload = gate === "defense" ? new Upload() : null;
    const enter = (/** @type {string} */ sessionId) =>
      left.aborted || location.assign(routes.room(sessionId));

    show((erased) => {
      const { name } = catalogue.find(id);
      return h(
        "div",
        { class: "setup" },
        h(
          "div",
          { class: "stack loose" },
          h(
            "div",
            { class: "stack tight" },
            backLink(routes.concept(conceptId), name),
            h("h1", {}, t(`gate.${gate}`)),
            h("p", { class: "lede" }, t(`gate.${gate}.gist`)),
          ),
          h("ol", { class: "steps stack" }, PHASES[gate].map(phaseStep)),
          h("p", { class: "hint" }, t("gate.rules")),
        ),
        startForm(plan, catalogue.localesOf(conceptId), upload, info, enter, erased),
      );
    });
  };

/** @param {Phase} phase */
export function phaseStep(phase) {
  return h(
    "li",
    {},
    h("strong", {}, t(`gate.phase.${phase}`)),
    h("p", { class: "hint" }, t(`gate.phase.${phase}.hint`)),
  );
}

/**
 * @param {Plan} plan
 * @param {Locale[]} locales
 * @param {Upload | null} upload
 * @param {Info} info
 * @param {(sessionId: string) => void} onStarted
 * @param {AbortSignal} erased
 */
function startForm(plan, locales, upload, info, onStarted, erased) {
  const picker = upload && projectPicker(upload, erased);
  const locale = select(
    locales,
    (value) => t(`locale.${value}`),
    plan.language,
    (value) => (plan.language = value),
  );

  async function begin() {
    await upload?.reading;
    if (upload && !upload.project) {
      picker?.input.focus();
      throw new ApiError("project_needed");
    }
    const language = plan.language ?? locales[0];
    const project = upload?.project ?? undefined;
    const { sessionId } = await api.start({ ...plan, language, project });
    onStarted(sessionId);
  }

  const words = { name: t("gate.form"), submit: t("setup.start"), busy: t("gate.starting") };
  return actionForm(
    words,
    begin,
    picker?.element,
    field(t("gate.locale"), locale),
    choices({
      legend: t("setup.mode"),
      look: "modes",
      values: /** @type {const} */ (["audio", "text"]),
      chosen: [plan.mode],
      label: (mode) => [
        icon(MODE_ICONS[mode]),
        h("strong", {}, t(`mode.${mode}`)),
        h("span", { class: "hint" }, t(`gate.mode.${mode}`)),
      ],
      onChange: ([mode]) => (plan.mode = mode),
    }),
    checkbox(
      t("gate.warm_up"),
      t("gate.phase.warm_up.hint"),
      plan.warmUp,
      (on) => (plan.warmUp = on),
    ),
    checkbox(
      t("gate.review"),
      t("gate.review.hint"),
      plan.patience === "manual",
      (on) => (plan.patience = on ? "manual" : "normal"),
    ),
    checkbox(t("gate.consent"), t("gate.consent.hint"), plan.consent, (on) => (plan.consent = on)),
    notice("indigo", h("strong", {}, t("setup.ai_notice")), t(`gate.examiner.${info.examiner}`)),
  );
}
