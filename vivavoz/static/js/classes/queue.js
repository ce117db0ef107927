import { dateTime, t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button, checkbox } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showLive } from "../ui/live.js";
import { box, hint, named, tag } from "../ui/parts.js";
import * as api from "./api.js";
import { classHeading, empty, outOf100, PAGE, resultTag, unassigned } from "./parts.js";
import { routes } from "./routes.js";

/** @import { Reload } from "../ui/live.js" */
/** @import { Assignment, Attempt } from "./types.js" */

const POLL_MS = 10_000;

/** @type {import("../routes.js").Screen} */
export function queueScreen(visit) {
  const own = api.group(visit.id);
  return showLive(
    visit,
    () => Promise.all([own.get(), own.queue()]),
    ([group, attempts], reload) => [
      classHeading(group, "review"),
      !group.assignments.length && unassigned(group),
      byUrgency(group.assignments, attempts).map(({ assignment, its }) =>
        section(visit.id, assignment, its, reload),
      ),
    ],
    { look: PAGE, isPending: () => true, pollMs: POLL_MS },
  );
}

/**
 * Those that need her come first, then those that anyone has taken; the newest first of each.
 * @param {Assignment[]} assignments
 * @param {Attempt[]} attempts
 */
function byUrgency(assignments, attempts) {
  /** @param {Attempt[]} its */
  const urgency = (its) => Number(its.length > 0) + Number(its.some((each) => each.needs_review));
  return assignments
    .toReversed()
    .map((assignment) => ({
      assignment,
      its: attempts.filter((each) => each.assignment_id === assignment.assignment_id),
    }))
    .sort((a, b) => urgency(b.its) - urgency(a.its));
}

/**
 * @param {string} classId
 * @param {Assignment} assignment
 * @param {Attempt[]} attempts in the order to review them
 * @param {Reload} reload
 */
function section(classId, assignment, attempts, reload) {
  const { assignment_id: id, title } = assignment;
  const due = attempts.filter(
    ({ state, released, counts }) => state === "graded" && counts && !released,
  );
  const held = due.filter((each) => each.needs_review).length;
  const count = attempts.filter((each) => each.needs_review).length;

  function releaseAll() {
    const ready = due.length - held;
    let all = !ready; // or there would be nothing to release
    return openDialog({
      title: t("class.release_all"),
      content: [
        h(
          "p",
          {},
          ready
            ? t("class.release_all.text", { count: ready })
            : t("class.release_all.unreviewed", { count: held }),
        ),
        ready > 0 &&
          held > 0 &&
          checkbox(
            t("class.release_all.too", { count: held }),
            t("class.release_all.hint"),
            all,
            (on) => (all = on),
          ),
      ],
      confirm: t("class.release"),
      async action() {
        const done = await api.group(classId).assignment(assignment).release(all);
        await reload();
        announce(t("class.release_all.done", done));
      },
    });
  }

  return h(
    "section",
    { class: "stack" },
    box(
      "row spread",
      box(
        "",
        h("h2", {}, title),
        attempts.length > 0 &&
          hint(t("class.to_review", { count }), t("class.unreleased.count", { count: due.length })),
      ),
      due.length > 0 &&
        button(named(t("class.release_all"), title), releaseAll, { id: `release-${id}` }),
    ),
    attempts.length
      ? h(
          "ul",
          { class: "rows card" },
          attempts.map((each) => row(classId, each)),
        )
      : empty(t("class.queue.empty")),
  );
}

/**
 * @param {string} classId
 * @param {Attempt} attempt
 */
function row(classId, attempt) {
  const { session_id, name, student_id, number, started_at, result, score } = attempt;
  const href = routes.attempt(classId, session_id);
  return h(
    "li",
    {},
    box(
      "stack tight",
      attempt.needs_review &&
        box(
          "row",
          reasons(attempt).map((flag) => tag("maize", t(`class.flag.${flag}`))),
        ),
      box(
        "",
        h("a", { href, id: `open-${session_id}` }, h("strong", {}, name)),
        hint(student_id, t("class.attempt", { number }), dateTime(started_at)),
      ),
    ),
    box("row", standing(attempt), result && [resultTag(result), h("strong", {}, outOf100(score))]),
  );
}

/**
 * Typing is a reason only where it does not count.
 * @param {Attempt} attempt
 */
export function reasons({ flags, typed_in_vain }) {
  return flags.filter((flag) => flag !== "typed" || typed_in_vain);
}

/** @param {Attempt} attempt */
export function standing({ state, reviewed, released, counts }) {
  return [
    state !== "graded" && tag("indigo", t(`class.state.${state}`)),
    !counts && tag("undyed", t("class.void")),
    reviewed && tag("undyed", t("class.reviewed")),
    state === "graded" &&
      (counts || released) &&
      tag("undyed", t(released ? "class.released" : "class.unreleased")),
  ];
}
