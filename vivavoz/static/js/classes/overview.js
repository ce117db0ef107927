import { number, t } from "../i18n.js";
import { marking } from "../marking/api.js";
import { wrongIdeas } from "../marking/wrong-ideas.js";
import { h } from "../ui/dom.js";
import { box, hint } from "../ui/parts.js";
import * as api from "./api.js";
import {
  assignmentHeading,
  classHeading,
  isGate,
  PAGE,
  RESULTS,
  resultTag,
  unassigned,
} from "./parts.js";

/** @import { Assignment, Summary } from "./types.js" */

/**
 * How the class did as a whole.
 * @type {import("../routes.js").Screen}
 */
export async function overviewScreen({ id, show }) {
  const own = api.group(id);
  const group = await own.get();
  const assignments = group.assignments.toReversed();
  const summaries = await Promise.all(assignments.map((each) => own.assignment(each).summary()));
  const ideas = await Promise.all(
    assignments.map((each) => marking(id, each.assignment_id).wrongIdeas()),
  );
  show(() =>
    box(
      PAGE,
      classHeading(group, "overview"),
      assignments.length
        ? assignments.map((each, at) => card(each, summaries[at], wrongIdeas(id, each, ideas[at])))
        : unassigned(group),
    ),
  );
}

/**
 * @param {Assignment} assignment
 * @param {Summary} summary
 * @param {HTMLElement} ideas
 */
function card(assignment, summary, ideas) {
  const { graded, students, results, missed, reviewed } = summary;
  /** @param {number | null} share */
  const percent = (share) => (share === null ? "—" : `${number(100 * share)}%`);
  const figures = [
    [t("class.figure.graded"), `${graded}/${students}`],
    [t("class.figure.absent"), number(summary.absent)],
    [t("class.figure.retry"), percent(summary.retry_rate)],
    [t("class.figure.again"), number(summary.tried_again)],
    [t("class.figure.agreement", { reviewed }), percent(summary.agreement)],
  ].map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  const bars = missed.map(({ text, students: count }) => {
    const bar = h("span", { class: "share" });
    bar.style.setProperty("--share", `${(100 * count) / graded}%`);
    return h(
      "li",
      {},
      h("div", { lang: assignment.language }, text),
      bar,
      hint(t("class.missed.count", { count, graded })),
    );
  });
  return h(
    "section",
    { class: "card stack loose" },
    assignmentHeading(assignment),
    h("dl", { class: "figures" }, figures),
    graded > 0 && [
      box(
        "row",
        RESULTS.map((each) => h("span", { class: "tally" }, resultTag(each), ` ${results[each]}`)),
      ),
      ideas,
      box(
        "stack tight",
        h("h3", {}, t(isGate(assignment.kind) ? "class.missed" : "class.missed.questions")),
        bars.length ? h("ol", { class: "rows" }, bars) : hint(t("class.missed.none")),
      ),
    ],
  );
}
