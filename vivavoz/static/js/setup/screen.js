import { httpsWarning } from "../account/fields.js";
import { me } from "../account/me.js";
import * as api from "../api.js";
import { t } from "../i18n.js";
import { h, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notice, serverWords } from "../ui/notices.js";
import { box, hint } from "../ui/parts.js";
import { pitch } from "../ui/pitch.js";
import { setupForm } from "./form.js";
import { newPlan } from "./plan.js";
import { loadToday, practice } from "./practice.js";
import { loadUnfinished, unfinishedNotice } from "./unfinished.js";

/** @import { Screen } from "../routes.js" */
/** @import { Info } from "../types.js" */

const STEPS = /** @type {const} */ (["listen", "answer", "learn"]);

// A short question and a longer answer, as the room's level meter would draw them.
const QUESTION = [2, 5, 8, 4, 9, 6, 3, 7, 10, 5, 2];
const ANSWER = [3, 7, 5, 10, 8, 4, 9, 6, 2, 0, 4, 8, 10, 6, 9, 5, 7, 3, 5, 2];

/** @type {Screen} */
export async function setupScreen({ show }) {
  // A new interview can be started without the last two.
  const [info, today, unfinished] = await Promise.all([
    api.info(),
    loadToday().catch(() => null),
    loadUnfinished().catch(() => null),
  ]);
  const plan = newPlan();
  show(() =>
    box(
      "setup",
      unfinished && unfinishedNotice(unfinished),
      practice(today),
      pitch(
        t("setup.title"),
        t("setup.lede"),
        STEPS.map((name) => [t(`setup.step.${name}`), t(`setup.step.${name}.hint`)]),
        motif(),
      ),
      box("stack", httpsWarning(), setupForm(plan, info), serverNotices(info)),
      otherUses(),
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

function otherUses() {
  const links = /** @type {const} */ (["drills", "concepts", "classes"])
    .filter((name) => name !== "classes" || me?.role !== "learner")
    .map((name) =>
      h(
        "a",
        { class: "entry card", href: `#/${name}` },
        h(
          "div",
          {},
          h("strong", {}, t(`setup.other.${name}`)),
          hint(t(`setup.other.${name}.hint`)),
        ),
        icon("arrow"),
      ),
    );
  return h(
    "section",
    { class: "other-uses stack tight" },
    h("h2", { class: "eyebrow" }, t("setup.other")),
    box("columns", links),
  );
}

/** @param {Info} info */
function serverNotices({ notices }) {
  return (
    me?.role === "admin" &&
    notices.length > 0 &&
    notice("maize", h("strong", {}, t("setup.notices")), serverWords(...notices))
  );
}
