import { pageHeading } from "../gates/parts.js";
import { hasCode } from "../http.js";
import { dateTime, t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { faultPlace } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { showLive } from "../ui/live.js";
import { alarm, notice } from "../ui/notices.js";
import { box, hint, linkButton } from "../ui/parts.js";
import { contradictions, outcome } from "../gates/verdict-page.js";
import * as api from "./api.js";
import { decisionOf, isUnsaved, markingForm, newRuling } from "./marking.js";
import { empty, PAGE } from "./parts.js";
import { reasons, standing } from "./queue.js";
import { conversation, drillAnswers, gradeHistory, markCard } from "./report.js";
import { restOfAddress, routes } from "./routes.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Reload } from "../ui/live.js" */
/** @import { Attempt, Review } from "./types.js" */

/**
 * By attempt, so that a look at another page loses no mark.
 * @type {Map<string, import("./marking.js").Ruling>}
 */
const rulings = new Map();

/** @type {import("../routes.js").Screen} */
export async function reviewScreen(visit) {
  const [sessionId] = restOfAddress();
  const own = api.group(visit.id);
  const attempt = own.attempt(sessionId);
  const [group, queue] = await Promise.all([own.get(), own.queue()]);
  const next = queue.find((each) => each.needs_review && each.session_id !== sessionId);
  const ruling = rulings.get(sessionId) ?? newRuling();
  rulings.set(sessionId, ruling);
  let hasChangedUnseen = false;
  let hasUnsaved = () => false;
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault(), {
    signal: visit.left,
  });

  /** @type {(review: Review, reload: Reload, adopt: (fresh: Review) => void) => Child[]} */
  function page(review, reload, adopt) {
    const { gate, drill, state } = review;
    const assignment = group.assignments.find(
      (each) => each.assignment_id === review.assignment_id,
    );
    hasUnsaved = () => state === "graded" && isUnsaved(review, ruling);

    /**
     * If the grade has changed meanwhile, she is shown it instead, with her marks still in place.
     * @param {() => Promise<Review>} write
     */
    async function unlessChanged(write) {
      const fresh = await write().catch((error) => {
        if (!hasCode(error, "grade_changed")) throw error;
      });
      hasChangedUnseen = !fresh;
      adopt(fresh ?? (await attempt.get()));
      if (!fresh) document.getElementById("changed")?.focus();
      return Boolean(fresh);
    }

    async function decide() {
      const decided = await attempt.decide(decisionOf(review, ruling));
      Object.assign(ruling, newRuling());
      return decided;
    }

    async function save() {
      if (!(await unlessChanged(decide))) return;
      (document.getElementById("release") ?? document.getElementById("onward"))?.focus();
      announce(t("class.saved"));
    }

    /** What she sees in the form is what is released. */
    async function release() {
      const write = async () => attempt.release((hasUnsaved() ? await decide() : review).revision);
      if (!(await unlessChanged(write))) return;
      document.getElementById("onward")?.focus();
      announce(t("class.decision.released"));
    }

    const evidence = [
      (gate || review.result) &&
        box(
          "stack tight",
          h("p", { class: "eyebrow" }, t("class.as_told")),
          gate ? outcome(gate, gate) : markCard(review),
        ),
      gate && [contradictions(gate, gate), conversation(gate), missed(gate.missedKeyPoints)],
      drill && drillAnswers(drill),
    ];
    const marking = [
      state === "graded"
        ? markingForm(review, ruling, save)
        : empty(t(`class.state.${state}.text`)),
      actions(visit.id, review, next, { reload, release, hasUnsaved }),
      gradeHistory(review.history),
    ];
    return [
      pageHeading(
        [routes.class(visit.id, "review"), group.name],
        review.name,
        hint(
          review.student_id,
          assignment?.title,
          t("class.attempt", { number: review.number }),
          dateTime(review.started_at),
        ),
        box("row", standing(review)),
      ),
      hasChangedUnseen &&
        h("div", { id: "changed", tabindex: -1 }, alarm(t("error.grade_changed"))),
      whyReview(review),
      gate || drill
        ? box("judging", box("stack loose", ...evidence), box("stack loose", ...marking))
        : box("stack loose", ...evidence, ...marking),
    ];
  }

  await showLive(visit, attempt.get, page, {
    look: PAGE,
    isPending: ({ state }) => state === "in_progress" || state === "grading",
  });
}

/**
 * @param {string} classId
 * @param {Review} review
 * @param {Attempt | undefined} next
 * @param {{ reload: Reload, release: () => Promise<void>, hasUnsaved: () => boolean }} page
 */
function actions(classId, review, next, { reload, release, hasUnsaved }) {
  const { session_id, state, released, excused, needs_review } = review;
  const attempt = api.group(classId).attempt(session_id);
  const { fault, told } = faultPlace();
  const unrelease = told(async () => {
    await attempt.unrelease().then(reload);
    document.getElementById("release")?.focus();
    announce(t("class.decision.unreleased"));
  });
  const excuse = told(() => attempt.excuse(!excused).then(reload));
  const route = next ? routes.attempt(classId, next.session_id) : routes.class(classId, "review");
  const onward = linkButton(route, next ? [t("class.next"), icon("arrow")] : t("class.to_queue"));
  onward.id = "onward";
  onward.onclick = (event) => {
    if (!hasUnsaved()) return;
    event.preventDefault();
    void openDialog({
      title: t("class.unsaved.title"),
      content: h("p", {}, t("class.unsaved.text")),
      confirm: t("class.unsaved.confirm"),
      async action() {
        rulings.delete(session_id);
        location.assign(route);
      },
    });
  };
  return box(
    "stack tight",
    box(
      "row",
      state === "graded" &&
        !released &&
        !excused &&
        button(t("class.release.one"), told(release), {
          look: needs_review ? "" : "primary",
          id: "release",
        }),
      onward,
      state === "graded" &&
        released &&
        button(t("class.unrelease"), unrelease, { look: "quiet", id: "unrelease" }),
      button(t(excused ? "class.unexcuse" : "class.excuse"), excuse, {
        look: "quiet",
        id: "excuse",
      }),
    ),
    state === "graded" &&
      (released || !excused) &&
      hint(t(released ? "class.released.text" : "class.unreleased.text")),
    fault,
  );
}

/** @param {Review} review */
function whyReview(review) {
  if (!review.needs_review) return null;
  const appeal = review.appealed && review.history.findLast(({ kind }) => kind === "appealed");
  const lines = reasons(review).map((flag) =>
    h("li", {}, h("strong", {}, `${t(`class.flag.${flag}`)}. `), t(`class.flag.${flag}.text`)),
  );
  return notice(
    "maize",
    h("ul", { class: "stack tight" }, lines),
    appeal && h("q", { class: "said" }, appeal.reason),
  );
}

/** @param {string[]} points */
function missed(points) {
  const items = points.map((point) => h("li", {}, point));
  return (
    items.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("class.missed.one")),
      h("ul", { class: "bullets" }, items),
    )
  );
}
