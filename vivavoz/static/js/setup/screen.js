import { httpsWarning } from "../account/fields.js";
import * as api from "../api.js";
import { t } from "../i18n.js";
import { h, svg } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { setupForm } from "./form.js";
import { newPlan } from "./plan.js";

/** @import { Screen } from "../routes.js" */

// A short question and a longer answer, as the room's level meter would draw them.
const QUESTION = [2, 5, 8, 4, 9, 6, 3, 7, 10, 5, 2];
const ANSWER = [3, 7, 5, 10, 8, 4, 9, 6, 2, 0, 4, 8, 10, 6, 9, 5, 7, 3, 5, 2];

/** @type {Screen} */
export async function setupScreen({ show }) {
  const info = await api.info();
  const plan = newPlan();
  show(() =>
    h(
      "div",
      { class: "setup" },
      h(
        "div",
        { class: "pitch stack loose" },
        h("h1", {}, t("setup.title")),
        h("p", { class: "lede" }, t("setup.lede")),
        motif(),
        steps(),
      ),
      h(
        "div",
        { class: "stack" },
        httpsWarning(),
        setupForm(plan, info),
        serverNotices(info.notices),
      ),
    ),
  );
}

function motif() {
  const heights = [...QUESTION, 0, 0, 0, ...ANSWER];
  return svg(
    "svg",
    {
      class: "ribbon",
      viewBox: `0 -11 ${heights.length} 22`,
      preserveAspectRatio: "none",
      "aria-hidden": true,
    },
    heights.map((height, index) =>
      svg("line", {
        class: height === 0 ? "slack" : index < QUESTION.length ? "indigo" : "cochineal",
        x1: index + 0.5,
        x2: index + 0.5,
        y1: -height - 0.1,
        y2: height + 0.1,
      }),
    ),
  );
}

function steps() {
  const names = /** @type {const} */ (["listen", "answer", "learn"]);
  return h(
    "ol",
    { class: "steps stack" },
    names.map((name) =>
      h(
        "li",
        {},
        h("strong", {}, t(`setup.step.${name}`)),
        h("p", { class: "hint" }, t(`setup.step.${name}.hint`)),
      ),
    ),
  );
}

/** @param {string[]} notices */
function serverNotices(notices) {
  return (
    notices.length > 0 &&
    notice(
      "maize",
      h("strong", {}, t("setup.notices")),
      notices.map((text) => h("p", { lang: "en" }, text)),
    )
  );
}
