import { t } from "../../i18n.js";
import { choices, field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { onSubmit } from "../../ui/forms.js";
import { notice } from "../../ui/notices.js";
import { box } from "../../ui/parts.js";

/** @import { Attribute } from "../../ui/dom.js" */
/** @import { ModelState, Provider } from "./screen.js" */

/** @typedef {{ provider: Provider, key: string, base_url: string, model: string }} Draft */

const PROVIDERS = /** @type {const} */ (["anthropic", "openai", "compatible"]);
const OLLAMA = "http://localhost:11434/v1";

/**
 * @param {ModelState} state
 * @returns {Draft}
 */
export function draftOf({ saved }) {
  return {
    provider: saved?.provider ?? "anthropic",
    key: "",
    base_url: saved?.base_url ?? OLLAMA,
    model: saved?.model ?? "",
  };
}

/**
 * @param {ModelState} state
 * @param {Draft} draft follows what is typed
 * @param {HTMLElement} status
 * @param {() => Promise<unknown>} save
 * @param {() => void} redraw
 */
export function choiceForm(state, draft, status, save, redraw) {
  const submit = h("button", { class: "button primary", id: "model-save" }, t("model.save"));
  const provider = choices({
    legend: t("model.provider"),
    name: "provider",
    values: PROVIDERS,
    label: (each) => t(`model.provider.${each}`),
    chosen: [draft.provider],
    onChange([chosen]) {
      // A key that was pasted for one provider must not go to another.
      Object.assign(draft, { provider: chosen, key: "" });
      redraw();
    },
  });
  const form = h(
    "form",
    { class: "card stack model" },
    h("h2", {}, t(state.saved ? "model.change" : "model.choose")),
    provider,
    draft.provider === "compatible" ? serverFields(draft) : vendorFields(draft),
    whatLeaves(state.vendor_hosts[draft.provider]),
    !isSecureContext && notice("maize", h("p", {}, t("model.insecure"))),
    box("row actions", submit),
    status,
  );
  return onSubmit(form, submit, save);
}

/** @param {Draft} draft */
function vendorFields(draft) {
  return [field(t("model.key"), keyInput(draft, true), t("model.key.hint"))];
}

/** @param {Draft} draft */
function serverFields(draft) {
  const address = input(draft, "base_url", { required: true, maxlength: 2000, inputmode: "url" });
  const model = input(draft, "model", { required: true, maxlength: 200 });
  return [
    field(t("model.address"), address, t("model.address.hint")),
    field(t("model.name"), model, t("model.name.hint")),
    field(t("model.key.optional"), keyInput(draft, false), t("model.key.optional.hint")),
  ];
}

/**
 * Browsers fill in a login's password despite "off", and it would be sent as the key.
 * @param {Draft} draft
 * @param {boolean} required
 */
function keyInput(draft, required) {
  const secret = { type: "password", autocomplete: "new-password" };
  return input(draft, "key", { ...secret, required, maxlength: 4000 });
}

/**
 * @param {Draft} draft
 * @param {"key" | "base_url" | "model"} name
 * @param {Record<string, Attribute>} attributes
 */
function input(draft, name, attributes) {
  const plain = { type: "text", autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  const element = h("input", { id: `model-${name}`, ...plain, ...attributes });
  element.value = draft[name];
  element.oninput = () => (draft[name] = element.value);
  return element;
}

/** @param {string | undefined} vendorHost */
function whatLeaves(vendorHost) {
  return notice(
    "undyed",
    h("strong", {}, t("model.leaves")),
    h("p", {}, vendorHost ? t("model.leaves.vendor", { host: vendorHost }) : t("model.leaves.own")),
    h("p", {}, t("model.leaves.what")),
  );
}
