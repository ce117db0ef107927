import { language, t } from "../i18n.js";
import { routes } from "../routes.js";
import { checkbox, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { faultPlace, onSubmit } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { box, hint } from "../ui/parts.js";
import { modeChoices } from "../ui/pitch.js";
import { cvPicker } from "./cv.js";
import { formatOptions, nameInput, tailoringOptions } from "./options.js";
import { begin } from "./plan.js";

/** @import { Info } from "../types.js" */
/** @import { Plan } from "./plan.js" */

const LEVELS = /** @type {const} */ (["junior", "mid", "senior", "executive"]);
const LOCALES = /** @type {const} */ (["es-PE", "es-AR", "en"]);
const INDUSTRIES = /** @type {const} */ (["banking", "retail", "tech", "mining", "consumer_goods"]);

/**
 * @param {Plan} plan
 * @param {Info} info
 */
export function setupForm(plan, info) {
  if (!plan.localeChosen && !plan.choices.language.startsWith(language)) {
    plan.choices.language = language === "en" ? "en" : "es-PE";
  }
  const { fault, told } = faultPlace();
  const disclosures = [
    t("setup.ai_notice"),
    t(`setup.examiner.${info.examiner}`),
    ...info.sent_elsewhere.map((what) => t(`setup.sent.${what}`)),
  ];
  const submit = h("button", { class: "button primary" }, t("setup.start"), icon("arrow"));
  const form = h(
    "form",
    { class: "card stack", "aria-label": t("setup.form") },
    essentials(plan),
    modeChoices(plan.choices, ["audio", "phone", "text"], (mode) => t(`mode.${mode}.hint`)),
    cvPicker(plan, info.limits.upload_bytes),
    box("options", formatOptions(plan.choices, info), tailoringOptions(plan, info)),
    checkbox(
      t("setup.consent"),
      t("setup.consent.hint"),
      plan.consent,
      (checked) => (plan.consent = checked),
    ),
    fault,
    submit,
    hint(disclosures.join(" ")),
  );

  // The browser cannot point at a faulty field inside a closed section.
  form.addEventListener(
    "invalid",
    ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""),
    { capture: true },
  );
  return onSubmit(
    form,
    submit,
    told(async () => location.assign(routes.interview(await begin(plan)))),
  );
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
  return box(
    "columns",
    field(t("setup.role"), role),
    field(t("setup.industry"), industry),
    h("datalist", { id: "industries" }, industries),
    field(t("setup.level"), level),
    field(t("setup.locale"), locale),
  );
}
