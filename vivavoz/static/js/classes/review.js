import { examAnswers } from "../exams/result.js";
import { examRubric } from "../exams/review.js";
import { pageHeading } from "../gates/parts.js";
import { hasCode } from "../http.js";
import { dateTime, t } from "../i18n.js";
import { marking } from "../marking/api.js";
import { attemptQuestions } from "../marking/attempt-questions.js";
import { findAssignment } from "../marking/question-list.js";
import { announce } from "../ui/announcer.js";
import { button, disclosure } from "../ui/controls.js";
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
import { mockFeedback } from "./mock.js";
import { empty, PAGE } from "./parts.js";
import { reasons, standing } from "./queue.js";
import { conversation, drillAnswers, gradeHistory, markCard } from "./report.js";
import { restOfAddress, routes } from "./routes.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Reload } from "../ui/live.js" */
/** @import { Review } from "./types.js" */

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
  let first = /** @type {Review | null} */ (await attempt.get());
  const assignmentId = first?.assignment_id ?? "";
  const [{ group, assignment }, progress, concepts] = await Promise.all([
    findAssignment(visit.id, assignmentId),
    marking(visit.id, assignmentId).progress(),
    api.concepts.list(),
  ]);
  const top = assignment.out_of;
  // One that she passes over comes round again at the end.
  const due = [...progress.doubtful, ...progress.sample_left];
  const place = due.indexOf(sessionId);
  const [next] = [...due.slice(place + 1), ...due.slice(0, Math.max(place, 0))];
  const onward = next ? routes.attempt(visit.id, next) : routes.class(visit.id, "review");
  const ruling = rulings.get(sessionId) ?? newRuling();
  rulings.set(sessionId, ruling);
  let hasChangedUnseen = false;
  let hasUnsaved = () => false;
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault(), {
    signal: visit.left,
  });
  addEventListener("keydown", saveOnShortcut, { signal: visit.left });

  function load() {
    const known = first;
    first = null;
    return known ? Promise.resolve(known) : attempt.get();
  }

  /** @type {(review: Review, reload: Reload, adopt: (fresh: Review) => void) => Child[]} */
  function page(review, reload, adopt) {
    const { gate, drill, exam, job, state } = review;
    hasUnsaved = () => state === "graded" && isUnsaved(review, ruling, top);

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
      const decided = await attempt.decide(decisionOf(review, ruling, top));
      Object.assign(ruling, newRuling());
      return decided;
    }

    /** @param {boolean} goesOn */
    async function save(goesOn) {
      if (!(await unlessChanged(decide))) return;
      if (goesOn && !visit.left.aborted) location.assign(onward);
      (document.getElementById("release") ?? document.getElementById("onward"))?.focus();
      announce(t("class.saved"));
    }

    /** What she sees in the form is what is released. */
    async function release() {
      const lacksLines = !review.reviewed && examRubric(review).some(({ score }) => score === null);
      const isToDecide = hasUnsaved() || lacksLines; // which says what is missing
      const write = async () => attempt.release((isToDecide ? await decide() : review).revision);
      if (!(await unlessChanged(write))) return;
      document.getElementById("onward")?.focus();
      announce(t("class.decision.released"));
    }

    const evidence = [
      (gate || review.result) &&
        box(
          "stack tight",
          h("p", { class: "eyebrow" }, t("class.as_told")),
          markCard(review, top),
          gate && outcome(gate, gate),
        ),
      gate && contradictions(gate, gate),
      gate && folded("conversation", conversation(gate), missed(gate.missedKeyPoints)),
      drill && folded("conversation", drillAnswers(drill)),
      exam && folded("conversation", examAnswers(exam, top)),
      job && folded("conversation", mockFeedback(job)),
    ];
    const form =
      state === "graded" ? markingForm(review, assignment, ruling, save, attempt.preview) : null;
    const ruled = [
      state === "graded" ? form?.element : empty(t(`class.state.${state}.text`)),
      actions(visit.id, review, onward, { reload, release, hasUnsaved }),
      gradeHistory(review, top),
    ];
    return [
      pageHeading(
        [routes.class(visit.id, "review"), group.name],
        review.name,
        hint(
          review.student_id,
          assignment.title,
          t("class.attempt", { number: review.number }),
          dateTime(review.started_at),
        ),
        box("row", standing(review)),
      ),
      hasChangedUnseen &&
        h("div", { id: "changed", tabindex: -1 }, alarm(t("error.grade_changed"))),
      whyReview(review, progress.sample.includes(sessionId)),
      h(
        "div",
        { class: "stack loose", oninput: form?.update, onchange: form?.update },
        attemptQuestions(review, assignment, ruling.questions, concepts),
        state === "graded"
          ? box("judging", box("stack loose", ...evidence), box("stack loose", ...ruled))
          : box("stack loose", ...evidence, ...ruled),
      ),
    ];
  }

  await showLive(visit, load, page, {
    look: PAGE,
    isPending: ({ state }) => state === "in_progress" || state === "grading",
  });
}

/** In a question's mark, Enter alone will do. @param {KeyboardEvent} event */
function saveOnShortcut(event) {
  const isInMark =
    event.target instanceof HTMLInputElement && !event.target.form && event.target.type === "text";
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || isInMark)) return;
  event.preventDefault();
  if (!event.repeat && !document.querySelector("dialog"))
    document.getElementById("decide-next")?.click();
}

/** @param {string} id @param {Child[]} content */
function folded(id, ...content) {
  return Object.assign(disclosure(t("marking.whole_attempt"), ...content), { id });
}

/**
 * @param {string} classId
 * @param {Review} review
 * @param {string} route of the next attempt to review, or of the list
 * @param {{ reload: Reload, release: () => Promise<void>, hasUnsaved: () => boolean }} page
 */
function actions(classId, review, route, { reload, release, hasUnsaved }) {
  const { session_id, state, released, excused, needs_review } = review;
  const attempt = api.group(classId).attempt(session_id);
  const { fault, told } = faultPlace();
  const unrelease = told(async () => {
    await attempt.unrelease().then(reload);
    document.getElementById("release")?.focus();
    announce(t("class.decision.unreleased"));
  });
  const excuse = told(() => attempt.excuse(!excused).then(reload));
  const isLast = route === routes.class(classId, "review");
  const onward = linkButton(route, isLast ? t("class.to_queue") : [t("class.next"), icon("arrow")]);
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

/** @param {Review} review @param {boolean} isInSample */
function whyReview(review, isInSample) {
  if (isInSample && !review.reviewed) return notice("indigo", t("marking.in_sample.text"));
  if (!review.needs_review) return null;
  const appeal = review.appealed && review.history.findLast(({ kind }) => kind === "appealed");
  const lines = reasons(review).map((name) =>
    h(
      "li",
      {},
      h("strong", {}, `${t(name)}. `),
      t(`${name}.text`),
      name === "class.flag.appealed" && appeal && h("q", { class: "said" }, appeal.reason),
    ),
  );
  return notice("maize", h("ul", { class: "stack tight" }, lines));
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
