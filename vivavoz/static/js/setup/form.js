import { language, t } from "../i18n.js";
import { routes } from "../routes.js";
import { checkbox, choices, field, select, whileBusy } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { alarm, explain } from "../ui/notices.js";
import { formatOptions, nameInput, tailoringOptions } from "./options.js";
import { begin } from "./plan.js";

/** @import { Info, SetupChoices } from "../types.js" */
/** @import { Plan } from "./plan.js" */

const LEVELS = /** @type {const} */ (["junior", "mid", "senior", "executive"]);
const LOCALES = /** @type {const} */ (["es-PE", "es-AR", "en"]);
const INDUSTRIES = /** @type {const} */ (["banking", "retail", "tech", "mining", "consumer_goods"]);
const MODE_ICONS = /** @type {const} */ ({ audio: "mic", phone: "phone", text: "keyboard" });

/**
 * @param {Plan} plan
 * @param {Info} info
 */
export function setupForm(plan, info) {
  if (!plan.localeChosen && !plan.choices.language.startsWith(language)) {
    plan.choices.language = language === "en" ? "en" : "es-PE";
  }
  const fault = h("div", { class: "stack" });
  const submit = h("button", { class: "button primary" }, t("setup.start"), icon("arrow"));
  const form = h(
    "form",
    { class: "card stack", "aria-label": t("setup.form") },
    essentials(plan),
    modes(plan.choices),
    h("div", { class: "options" }, formatOptions(plan.choices, info), tailoringOptions(plan, info)),
    checkbox(
      t("setup.consent"),
      t("setup.consent.hint"),
      plan.consent,
      (checked) => (plan.consent = checked),
    ),
    fault,
    submit,
    h("p", { class: "hint" }, t("setup.ai_notice"), " ", t(`setup.examiner.${info.examiner}`)),
  );

  // The browser cannot point at a faulty field inside a closed section.
  form.addEventListener(
    "invalid",
    ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""),
    { capture: true },
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    void whileBusy(submit, () =>
      begin(plan).then(
        (id) => location.assign(routes.interview(id)),
        (error) => fill(fault, alarm(explain(error))),
      ),
    );
  };
  return form;
}

/** @param {Plan} plan */
function essentials(plan) {
  const setup = plan.choices;
  const role = nameInput(setup, "role", { required: true, placeholder: t("setup.role.example") });
  const industry = nameInput(setup, "industry", {
    required: true,
    list: "industries",
    placeholder: t("setup.industry.example"),
  });
  const industries = INDUSTRIES.map((name) => h("option", { value: t(`industry.${name}`) }));
  const level = select(
    LEVELS,
    (value) => t(`level.${value}`),
    setup.level,
    (value) => (setup.level = value),
  );
  const locale = select(
    LOCALES,
    (value) => t(`locale.${value}`),
    setup.language,
    (value) => {
      setup.language = value;
      plan.localeChosen = true;
    },
  );
  return h(
    "div",
    { class: "columns" },
    field(t("setup.role"), role),
    field(t("setup.industry"), industry),
    h("datalist", { id: "industries" }, industries),
    field(t("setup.level"), level),
    field(t("setup.locale"), locale),
  );
}

/** @param {SetupChoices} setup */
function modes(setup) {
  return choices({
    legend: t("setup.mode"),
    look: "modes",
    values: /** @type {const} */ (["audio", "phone", "text"]),
    chosen: [setup.mode],
    label: (mode) => [
      icon(MODE_ICONS[mode]),
      h("strong", {}, t(`mode.${mode}`)),
      h("span", { class: "hint" }, t(`mode.${mode}.hint`)),
    ],
    onChange: ([mode]) => (setup.mode = mode),
  });
}
