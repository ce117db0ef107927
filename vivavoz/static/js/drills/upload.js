import { t, tOr } from "../i18n.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { alarm, explain, notice } from "../ui/notices.js";
import * as api from "./api.js";

/** @import { Finding, SetSummary } from "./types.js" */

/**
 * Stores a set as soon as it is chosen, or lists all that is wrong with it.
 * @param {(set: SetSummary) => void} onStored
 */
export function setUpload(onStored) {
  const input = h("input", {
    type: "file",
    class: "unseen",
    accept: ".yaml,.yml,.json",
    "aria-describedby": "set-hint",
  });
  const status = h("div", { class: "stack tight", role: "status" });

  /** @param {File} file */
  async function send(file) {
    const { faults, warnings } = await api.check(file);
    if (!faults.length) onStored(await api.store(file));
    const name = { name: file.name };
    return [
      faults.length
        ? notice("cochineal", h("strong", {}, t("drills.upload.faults", name)), listed(faults))
        : notice("chilca", t("drills.upload.stored", name)),
      warnings.length > 0 &&
        notice("maize", h("strong", {}, t("drills.upload.warnings")), listed(warnings)),
    ];
  }

  input.onchange = async () => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file, once mended, can be chosen again
    if (!file) return;
    fill(status, notice("undyed", t("drills.upload.checking")));
    fill(status, await send(file).catch((error) => alarm(explain(error))));
  };
  return h(
    "div",
    { class: "stack tight" },
    h(
      "div",
      { class: "row" },
      h("label", { class: "button" }, input, icon("file"), t("drills.upload")),
      h("span", { class: "hint", id: "set-hint" }, t("drills.upload.hint")),
    ),
    status,
  );
}

/** @param {Finding[]} findings */
function listed(findings) {
  const items = findings.map(({ line, field, rule, message, detail }) => {
    const key = `drills.finding.${rule}${rule === "bad_value" && detail ? ".choice" : ""}`;
    const isKnown = tOr(key, "") !== "";
    return h(
      "li",
      {},
      h("p", {}, line !== null && t("drills.upload.line", { line }), " ", h("code", {}, field)),
      h("p", {}, isKnown ? tOr(key, detail || message) : message),
    );
  });
  return h("ul", { class: "drill-findings stack tight" }, items);
}
