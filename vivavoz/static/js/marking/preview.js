// The grade that a teacher's unsaved marks would give. The server works it out.

import { outOf, resultTag } from "../classes/parts.js";
import { ApiError } from "../http.js";
import { t } from "../i18n.js";
import { fill, h } from "../ui/dom.js";
import { pause } from "../ui/timer.js";

const TYPING_MS = 250;

/**
 * @param {() => Promise<import("../schema/http.js").PreviewedMark> | null} ask null if nothing is new
 * @param {number} top of her scale
 */
export function gradePreview(ask, top) {
  const element = h("p", { class: "row grade-preview", role: "status" });
  let latest = 0;

  async function update() {
    const asked = ++latest;
    await pause(TYPING_MS);
    if (asked !== latest) return;
    let mark = null;
    try {
      mark = await ask();
    } catch (error) {
      // Her marks are not complete yet, or the server is away. Saving says which.
      if (!(error instanceof ApiError)) throw error;
    }
    if (asked !== latest) return;
    const words = mark && t("marking.preview", { mark: `${outOf(mark.score, top)}` });
    fill(element, mark?.result && [h("strong", {}, words), resultTag(mark.result)]);
  }

  return { element, update };
}
