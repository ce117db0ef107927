import { hasCode } from "../http.js";
import { language, t, tOr } from "../i18n.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { filePicker } from "../ui/forms.js";
import { faultAlarm, notice, serverWords } from "../ui/notices.js";
import { box } from "../ui/parts.js";
import * as api from "./api.js";

/** @import { Finding, SetSummary } from "./types.js" */

/** Findings whose cause is only in the server's message. */
const VAGUE = ["unreadable", "bad_value", "bad_time"];

/**
 * Stores a set as soon as it is chosen, or lists all that is wrong with it.
 * @param {(set: SetSummary) => void} onStored
 */
export function setUpload(onStored) {
  const status = h("div", { class: "stack tight", role: "status" });

  /** @param {File} file */
  async function upload(file, replace = false) {
    fill(status, notice("undyed", t("drills.upload.checking")));
    const refused = (/** @type {unknown} */ error) => [
      faultAlarm(error),
      hasCode(error, "set_changed") &&
        box(
          "row",
          button(t("drills.upload.replace"), () => upload(file, true)),
        ),
    ];
    fill(status, await send(file, replace).catch(refused));
  }

  /** @param {File} file @param {boolean} replace */
  async function send(file, replace) {
    const { faults, warnings } = await api.check(file);
    if (!faults.length) onStored(await api.store(file, replace));
    const name = { name: file.name };
    return [
      faults.length
        ? notice("cochineal", h("strong", {}, t("drills.upload.faults", name)), listed(faults))
        : notice("chilca", t("drills.upload.stored", name)),
      warnings.length > 0 &&
        notice("maize", h("strong", {}, t("drills.upload.warnings")), listed(warnings)),
    ];
  }

  const picker = filePicker(
    { label: t("drills.upload"), help: t("drills.upload.hint"), accept: ".yaml,.yml,.json" },
    upload,
  );
  const example = { class: "hint", href: `examples/set-${language}.yaml`, download: true };
  picker.append(h("a", example, t("drills.upload.example")));
  return box("stack tight", picker, status);
}

/** @param {Finding[]} findings */
function listed(findings) {
  const items = findings.map(({ line, field, rule, message, detail }) => {
    const kind =
      rule !== "bad_value"
        ? rule
        : detail
          ? "bad_choice"
          : field.endsWith("_sec")
            ? "bad_time"
            : rule;
    const key = `drills.finding.${kind}`;
    return h(
      "li",
      {},
      h("p", {}, line !== null && t("drills.upload.line", { line }), " ", h("code", {}, field)),
      h("p", {}, tOr(key, detail)),
      (VAGUE.includes(kind) || !tOr(key, "")) && serverWords(message),
    );
  });
  return h("ul", { class: "drill-findings stack tight" }, items);
}
