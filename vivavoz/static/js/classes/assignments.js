import { number, t } from "../i18n.js";
import { button, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showLive } from "../ui/live.js";
import { box, hint, linkButton, named } from "../ui/parts.js";
import * as api from "./api.js";
import { bound, confirmErasure, NAME } from "./forms.js";
import { assignmentHeading, classHeading, PAGE, passMark, unassigned } from "./parts.js";
import { reopen, reopenedFor } from "./reopening.js";
import { routes } from "./routes.js";
import { editable, sendable, termsFields } from "./terms.js";

/** @import { Reload } from "../ui/live.js" */
/** @import { Assignment, Attempt, Class } from "./types.js" */

/** @type {import("../routes.js").Screen} */
export function assignmentsScreen(visit) {
  const own = api.group(visit.id);
  const load = () => Promise.all([own.get(), own.queue()]);
  return showLive(
    visit,
    load,
    ([group, attempts], reload) => [
      classHeading(group, "assignments"),
      group.assignments.length
        ? [
            box("row", linkButton(routes.class(visit.id, "assign"), t("class.assign"), "primary")),
            h(
              "ul",
              { class: "stack" },
              group.assignments.map((each) => card(group, each, attempts, reload)),
            ),
          ]
        : unassigned(group),
      housekeeping(group, reload),
    ],
    { look: PAGE },
  );
}

/**
 * @param {Class} group
 * @param {Assignment} assignment
 * @param {Attempt[]} attempts of the whole class
 * @param {Reload} reload
 */
function card(group, assignment, attempts, reload) {
  const { class_id, student_count: total } = group;
  const { assignment_id: id, title } = assignment;
  const own = api.group(class_id).assignment(assignment);
  const its = attempts.filter((each) => each.assignment_id === id);
  const sat = new Set(its.filter((each) => each.counts).map((each) => each.student_id)).size;
  const count = its.filter((each) => each.needs_review).length;

  function amend() {
    const terms = editable(assignment);
    return openDialog({
      title,
      content: termsFields(terms, assignment.kind),
      confirm: t("account.save"),
      action: async () => own.amend(sendable(terms)).then(reload),
    });
  }

  const erase = () =>
    confirmErasure(title, t("class.assignment.erase.text"), () => own.erase().then(reload));
  return h(
    "li",
    { class: "card stack" },
    assignmentHeading(assignment),
    box(
      "row spread",
      box(
        "",
        h("strong", {}, t("class.sat", { sat, total })),
        hint(
          `${t("class.attempts")}: ${assignment.attempts}`,
          t(assignment.typing_counts ? "class.typing" : "class.typing.off"),
          passMark(assignment) || t("class.scale.top", { top: number(assignment.out_of, 2) }),
        ),
      ),
      box(
        "row",
        count > 0 && linkButton(routes.class(class_id, "review"), t("class.to_review", { count })),
        assignment.kind === "job_interview" &&
          linkButton(routes.needs(class_id, id), named(t("class.needs"), title)),
        total > 0 &&
          button(named(t("class.reopen"), title), () => reopen(group, assignment, its, reload), {
            look: "quiet",
            icon: "restart",
            id: `reopen-${id}`,
          }),
        button(named(t("class.edit"), title), amend, {
          look: "quiet",
          icon: "edit",
          id: `amend-${id}`,
        }),
        !its.length && button(named(t("class.erase"), title), erase, { look: "quiet danger" }),
      ),
    ),
    reopenedFor(group, assignment, reload),
  );
}

/**
 * @param {Class} group
 * @param {Reload} reload
 */
function housekeeping({ class_id, name }, reload) {
  const own = api.group(class_id);

  function rename() {
    const input = bound({ name }, "name", NAME);
    return openDialog({
      title: t("class.rename"),
      content: field(t("class.name"), input),
      confirm: t("account.save"),
      action: () => own.rename(input.value).then(reload),
    });
  }

  const erase = () =>
    confirmErasure(name, t("class.class.erase.text"), () =>
      own.erase().then(() => location.replace(routes.classes)),
    );
  return box(
    "toolbar",
    button(t("class.rename"), rename, { look: "quiet", id: "rename" }),
    button(t("class.class.erase"), erase, { look: "quiet danger" }),
  );
}
