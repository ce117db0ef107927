import { routes as examRoutes } from "../exams/api.js";
import { dropZone, lede, pageHeading } from "../gates/parts.js";
import { ApiError } from "../http.js";
import { dateTime, t } from "../i18n.js";
import { groups as ladderGroups } from "../ladder/api.js";
import { routes as ladderRoutes } from "../ladder/routes.js";
import { field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { faultPlace, onSubmit } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { box, hint, tag } from "../ui/parts.js";
import * as api from "./api.js";
import { faultNotice } from "./faults.js";
import { bound, NAME, ROSTER_FILES } from "./forms.js";
import { routes } from "./routes.js";
import { ToReview } from "./to-review.js";

/** @import { ClassSummary } from "./types.js" */

const STEPS = /** @type {const} */ (["write", "enrol", "review"]);

/** @type {import("../routes.js").Screen} */
export async function classesScreen({ show, left }) {
  const [classes, concepts, groups] = await Promise.all([
    api.classes.list(),
    api.concepts.list(),
    ladderGroups(),
  ]);
  const waiting = groups.reduce((sum, group) => sum + group.waiting, 0);
  const drafts = concepts.filter(({ state }) => state === "draft").length;
  const counts = { approved: concepts.length - drafts, drafts };
  const plan = { name: "", roster: null };

  const toReview = new ToReview(classes, left);

  show((erased) =>
    box(
      "classes setup",
      box(
        "stack loose",
        pageHeading(null, t("class.classes"), lede(t("class.lede"))),
        classes.length
          ? h(
              "ul",
              { class: "stack tight" },
              classes.map((each) => classEntry(each, toReview, erased)),
            )
          : steps(),
        entry(
          routes.concepts,
          t("class.concepts"),
          concepts.length ? t("class.concepts.count", counts) : t("class.concepts.invite"),
        ),
        entry(examRoutes.list, t("exam.list"), t("exam.kind.hint")),
        entry(
          ladderRoutes.groups,
          t("ladder"),
          waiting ? t("ladder.waiting.count", { count: waiting }) : t("ladder.gist"),
        ),
      ),
      newClassForm(plan),
    ),
  );
}

function steps() {
  const items = STEPS.map((step) =>
    h("li", {}, h("strong", {}, t(`class.step.${step}`)), hint(t(`class.step.${step}.hint`))),
  );
  return h("ol", { class: "steps stack" }, items);
}

/**
 * @param {ClassSummary} group
 * @param {ToReview} toReview
 * @param {AbortSignal} erased
 */
function classEntry({ class_id, name, student_count, created_at }, toReview, erased) {
  const size = `${t("class.size", { count: student_count })} · ${dateTime(created_at)}`;
  const waiting = h("div");
  toReview.watch(() => {
    const count = toReview.counts.get(class_id) ?? 0;
    fill(waiting, count > 0 && tag("maize", t("class.to_review", { count })));
  }, erased);
  return h("li", {}, entry(routes.class(class_id, "assignments"), name, size, waiting));
}

/** @type {(href: string, name: string, text: string, more?: HTMLElement) => HTMLElement} */
const entry = (href, name, text, more) =>
  h(
    "a",
    { class: "way card", href },
    box("", h("strong", {}, name), hint(text), more),
    icon("arrow"),
  );

/** @param {{ name: string, roster: File | null }} plan */
function newClassForm(plan) {
  const { fault, told } = faultPlace(faultNotice);
  const chosen = h("div", { class: "stack", role: "status" });
  const submit = h("button", { class: "button primary" }, t("class.new.submit"), icon("arrow"));

  /** @param {File | null} roster */
  function choose(roster) {
    plan.roster = roster;
    fill(chosen, roster && notice("undyed", roster.name));
    fill(fault);
  }

  async function create() {
    if (!plan.roster) throw new ApiError("roster_needed");
    const made = await api.classes.open(plan.name, plan.roster).catch((error) => {
      choose(null); // a browser will not read it again once she has mended it
      throw error;
    });
    location.assign(routes.class(made.class_id, "students"));
  }

  const words = {
    label: t("class.roster"),
    help: t("class.roster.hint"),
    accept: ROSTER_FILES,
  };
  const form = h(
    "form",
    { class: "card stack", "aria-labelledby": "new-class" },
    h("h2", { id: "new-class" }, t("class.new")),
    field(t("class.name"), bound(plan, "name", NAME)),
    dropZone(words, choose),
    chosen,
    fault,
    submit,
  );
  choose(plan.roster);
  return onSubmit(form, submit, told(create));
}
