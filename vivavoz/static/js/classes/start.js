// The page before an attempt: a student's, or a teacher's own trial.

import { httpsWarning } from "../account/fields.js";
import { actionForm } from "../gates/parts.js";
import { projectPicker } from "../gates/project.js";
import { MODE_ICONS, PHASES, phaseStep } from "../gates/start.js";
import { ApiError } from "../http.js";
import { t } from "../i18n.js";
import { checkbox, choices } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { box } from "./parts.js";

/** @import { Upload } from "../gates/project.js" */
/** @import { Wording } from "../room/format.js" */
/** @import { Kind, Start } from "./types.js" */

/**
 * What the room says where a stop is final.
 * @type {Partial<Wording>}
 */
export const FINAL_STOP = { endText: "class.stop.text", endConfirm: "class.stop.confirm" };

/** @type {() => Start} */
export const newStart = () => ({
  mode: "audio",
  consent: false,
  warm_up: false,
  patience: "normal",
});

/** @param {Kind} kind */
export function outline(kind) {
  if (kind === "drill") return h("p", { class: "lede" }, t("class.drill.gist"));
  return box(
    "stack loose",
    h("p", { class: "lede" }, t(`gate.${kind}.gist`)),
    h("ol", { class: "steps stack" }, PHASES[kind].map(phaseStep)),
  );
}

/**
 * @param {{ kind: Kind, typing_counts: boolean }} assignment
 * @param {Start} plan
 * @param {Upload} upload
 * @param {() => Promise<void>} begin
 * @param {AbortSignal} erased
 */
export function startForm({ kind, typing_counts }, plan, upload, begin, erased) {
  const picker = kind === "defense" ? projectPicker(upload, erased) : null;

  async function submit() {
    await upload.reading;
    plan.project = picker && upload.project;
    if (picker && !plan.project) throw new ApiError("project_needed");
    await begin();
  }

  return actionForm(
    { name: t("gate.form"), submit: t("setup.start"), busy: t("gate.starting") },
    submit,
    httpsWarning(),
    picker?.element,
    choices({
      legend: t("setup.mode"),
      look: "modes",
      values: /** @type {const} */ (["audio", "text"]),
      chosen: [plan.mode],
      label: (mode) => [
        icon(MODE_ICONS[mode]),
        h("strong", {}, t(`mode.${mode}`)),
        h("span", { class: "hint" }, t(`${kind === "drill" ? "drills" : "gate"}.mode.${mode}`)),
      ],
      onChange: ([mode]) => (plan.mode = mode),
    }),
    !typing_counts && notice("maize", t("class.typing.warning")),
    kind !== "drill" && [
      checkbox(
        t("gate.warm_up"),
        t("gate.phase.warm_up.hint"),
        plan.warm_up,
        (on) => (plan.warm_up = on),
      ),
      checkbox(
        t("gate.review"),
        t("gate.review.hint"),
        plan.patience === "manual",
        (on) => (plan.patience = on ? "manual" : "normal"),
      ),
    ],
    checkbox(t("gate.consent"), t("gate.consent.hint"), plan.consent, (on) => (plan.consent = on)),
    notice("indigo", h("strong", {}, t("setup.ai_notice")), t("class.ai.text")),
  );
}
