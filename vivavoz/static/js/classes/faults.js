// What the server finds wrong with a file or a wording, in the page's language.

import { ApiError } from "../http.js";
import { t, tOr } from "../i18n.js";
import { h } from "../ui/dom.js";
import { alarm, faultAlarm } from "../ui/notices.js";

/** @param {unknown} error */
export function faultNotice(error) {
  if (!(error instanceof ApiError && error.faults.length)) return faultAlarm(error);
  const lines = error.faults.map(({ code, row, values }) => {
    const blanks = { ...values, field: fieldName(String(values.field)) };
    const text = t(/** @type {import("../i18n.js").Key} */ (`class.fault.${code}`), blanks);
    return h("li", {}, row ? t("class.fault.row", { row, text }) : text);
  });
  return alarm(h("strong", {}, t("class.fault.title")), h("ul", { class: "bullets" }, lines));
}

/**
 * As the form names it.
 * @param {string} path in a wording, such as "openings.0.text"
 */
function fieldName(path) {
  const names = path
    .split(".")
    .map((step) =>
      /^\d/.test(step)
        ? `${Number(step) + 1}`
        : tOr(`class.list.${step}`, "") || tOr(`class.field.${step}`, ""),
    );
  return names.filter(Boolean).join(" · ");
}
