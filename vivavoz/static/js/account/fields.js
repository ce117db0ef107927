import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/notices.js";

const MIN_PASSWORD = 10;

/** @param {"username" | "off"} autocomplete */
export function nameInput(autocomplete) {
  const plain = { autocapitalize: "none", spellcheck: "false" };
  return h("input", { type: "text", required: true, maxlength: 100, autocomplete, ...plain });
}

/** @param {"current" | "new"} which */
export function passwordInput(which) {
  return h("input", {
    type: "password",
    required: true,
    minlength: which === "new" ? MIN_PASSWORD : null,
    maxlength: 200,
    autocomplete: `${which}-password`,
  });
}

export function httpsWarning() {
  return (
    !isSecureContext &&
    notice("maize", h("strong", {}, t("https.missing")), h("p", {}, t("https.missing.text")))
  );
}
