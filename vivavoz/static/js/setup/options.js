import { t } from "../i18n.js";
import { button, checkbox, choices, disclosure, field } from "../ui/controls.js";
import { h, write } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { box } from "../ui/parts.js";
import { patienceField } from "../ui/voice-options.js";
import { keepOpening } from "./plan.js";

/** @import { Info, SetupChoices } from "../types.js" */
/** @import { Attribute } from "../ui/dom.js" */
/** @import { Plan } from "./plan.js" */

const TYPES = /** @type {const} */ (["behavioral", "situational", "technical", "case", "coding"]);
const NAME_CHARS = 200;
const GIST_CHARS = 36;

/**
 * @param {SetupChoices} setup
 * @param {Info} info
 */
export function formatOptions(setup, { limits }) {
  const gist = h("span", { class: "hint" });
  const section = disclosure(
    [t("setup.format"), gist],
    box(
      "columns numbers",
      field(t("setup.questions"), countInput(setup, "question_count", limits.questions)),
      field(t("setup.minutes"), countInput(setup, "duration_minutes", limits.duration_minutes)),
    ),
    questionTypes(setup),
    box(
      "stack aloud",
      patienceField(setup.patience, (patience) => (setup.patience = patience)),
      checkbox(
        t("setup.spoken_feedback"),
        t("setup.spoken_feedback.hint"),
        setup.spoken_feedback,
        (checked) => (setup.spoken_feedback = checked),
      ),
    ),
  );
  const sumUp = () =>
    write(
      gist,
      t(setup.question_count === 1 ? "setup.format.one" : "setup.format.many", {
        count: setup.question_count,
        minutes: setup.duration_minutes,
      }),
    );
  section.oninput = sumUp;
  sumUp();
  return section;
}

/**
 * @param {Plan} plan
 * @param {Info} info
 */
export function tailoringOptions(plan, { limits }) {
  const posting = h("textarea", { rows: 4, maxlength: limits.document_chars }, plan.posting);
  posting.oninput = () => (plan.posting = posting.value);
  const company = nameInput(plan.choices, "company_target");
  const gist = h("span", { class: "hint" });
  const carried = notice(
    "maize",
    h("p", {}, t("setup.posting.carried")),
    box("row", button(t("setup.posting.clear"), clear)),
  );
  carried.hidden = !plan.posting.trim();
  const section = disclosure(
    [t("setup.tailor"), gist],
    carried,
    field(t("setup.company"), company),
    field(t("setup.posting"), posting, t("setup.posting.hint")),
  );
  section.open = Boolean(plan.posting || plan.choices.company_target); // never used unseen
  section.oninput = () => {
    if (!plan.posting.trim()) carried.hidden = true;
    keepOpening(plan);
    sumUp();
  };

  function clear() {
    for (const input of [company, posting]) {
      input.value = "";
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
    company.focus();
  }

  function sumUp() {
    const text = plan.posting.trim().replace(/\s+/g, " ");
    const start = text.length > GIST_CHARS ? `${text.slice(0, GIST_CHARS)}…` : text;
    const named = plan.choices.company_target?.trim() || t("setup.tailor.gist");
    write(gist, start ? t("setup.tailor.posting", { start }) : named);
  }

  sumUp();
  return section;
}

/**
 * @param {SetupChoices} setup
 * @param {"role" | "industry" | "company_target"} key
 * @param {Record<string, Attribute>} attributes
 */
export function nameInput(setup, key, attributes = {}) {
  const input = h("input", {
    type: "text",
    value: setup[key],
    maxlength: NAME_CHARS,
    autocomplete: "off",
    ...attributes,
  });
  // The browser's own message is in the browser's language, and lets blanks pass.
  const validate = () =>
    input.setCustomValidity(input.required && !input.value.trim() ? t("setup.required") : "");
  input.oninput = () => {
    setup[key] = input.value;
    validate();
  };
  validate();
  return input;
}

/**
 * @param {SetupChoices} setup
 * @param {"question_count" | "duration_minutes"} key
 * @param {number} max
 */
function countInput(setup, key, max) {
  const input = h("input", { type: "number", min: 1, max, required: true, value: setup[key] });
  input.oninput = () => {
    input.setCustomValidity("");
    if (input.validity.valid) setup[key] = input.valueAsNumber;
    else input.setCustomValidity(t("setup.range", { max }));
  };
  return input;
}

/** @param {SetupChoices} setup */
function questionTypes(setup) {
  const group = choices({
    legend: t("setup.types"),
    multiple: true,
    values: TYPES,
    chosen: setup.question_types,
    label: (type) => t(`type.${type}`),
    onChange: (types) => {
      setup.question_types = types;
      validate();
    },
  });
  const validate = () =>
    group
      .querySelector("input")
      ?.setCustomValidity(setup.question_types.length ? "" : t("setup.types.required"));
  validate();
  return group;
}
