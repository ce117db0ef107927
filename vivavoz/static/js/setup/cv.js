import * as api from "../api.js";
import { ApiError } from "../http.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { alarm, explain, notice } from "../ui/notices.js";

/** @import { Plan } from "./plan.js" */

/**
 * Has the CV read as soon as it is chosen, so that a fault shows before the interview starts.
 * @param {Plan} plan
 * @param {number} maxBytes
 */
export function cvPicker(plan, maxBytes) {
  const input = h("input", {
    type: "file",
    class: "unseen",
    accept: ".pdf,.docx,.txt,.md",
    "aria-describedby": "cv-hint",
  });
  const status = h("div", { role: "status" });

  function showCv() {
    const remove = button(
      t("cv.remove"),
      () => {
        plan.cv = null;
        showCv();
        input.focus();
      },
      { look: "quiet" },
    );
    fill(
      status,
      plan.cv &&
        h(
          "div",
          { class: "row spread" },
          notice("chilca", t("cv.ready", { name: plan.cv.name })),
          remove,
        ),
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

  input.onchange = () => {
    const file = input.files?.[0];
    if (file) plan.readingCv = Promise.resolve(plan.readingCv).then(() => read(file));
    input.value = ""; // so that the same file, once mended, can be chosen again
  };
  showCv();
  return h(
    "div",
    { class: "stack tight" },
    h(
      "div",
      { class: "row" },
      h("label", { class: "button" }, input, icon("file"), t("cv.choose")),
      h("span", { class: "hint", id: "cv-hint" }, t("cv.hint")),
    ),
    status,
  );
}
