import * as api from "../api.js";
import { ApiError } from "../http.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { filePicker } from "../ui/forms.js";
import { alarm, explain, notice } from "../ui/notices.js";
import { box } from "../ui/parts.js";

/** @import { Plan } from "./plan.js" */

/**
 * Has the CV read as soon as it is chosen, so that a fault shows before the interview starts.
 * @param {Plan} plan
 * @param {number} maxBytes
 */
export function cvPicker(plan, maxBytes) {
  const status = h("div", { class: "stack", role: "status" });
  const picker = filePicker(
    { label: t("cv.choose"), help: t("cv.hint"), accept: ".pdf,.docx,.txt,.md" },
    (file) => (plan.readingCv = Promise.resolve(plan.readingCv).then(() => read(file))),
  );

  function showCv() {
    const remove = button(
      t("cv.remove"),
      () => {
        plan.cv = null;
        showCv();
        picker.querySelector("input")?.focus();
      },
      { look: "quiet" },
    );
    fill(
      status,
      plan.cv && box("row spread", notice("chilca", t("cv.ready", { name: plan.cv.name })), remove),
    );
  }

  /** @param {File} file */
  async function read(file) {
    plan.cv = null;
    fill(status, notice("undyed", t("cv.reading")));
    try {
      if (file.size > maxBytes) throw new ApiError("document_too_large");
      plan.cv = { name: file.name, text: (await api.readDocument(file)).text };
      showCv();
    } catch (error) {
      fill(status, alarm(h("p", {}, explain(error)), h("p", {}, t("cv.go_on"))));
    }
  }

  showCv();
  return box("stack tight", picker, status);
}
