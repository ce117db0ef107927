import { pageHeading } from "../gates/parts.js";
import { dateTime, t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { faultPlace } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { showLive } from "../ui/live.js";
import { notice } from "../ui/notices.js";
import { box, hint, linkButton } from "../ui/parts.js";
import { contradictions } from "../gates/verdict-page.js";
import * as api from "./api.js";
import { markingForm, newRuling } from "./marking.js";
import { empty, PAGE } from "./parts.js";
import { reasons, standing } from "./queue.js";
import { conversation, drillAnswers, gateOutcome, gradeHistory, markCard } from "./report.js";
import { restOfAddress, routes } from "./routes.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Reload } from "../ui/live.js" */
/** @import { Attempt, Review } from "./types.js" */

/** @type {import("../routes.js").Screen} */
export async function reviewScreen(visit) {
  const [sessionId] = restOfAddress();
  const own = api.group(visit.id);
  const attempt = own.attempt(sessionId);
  const [group, queue] = await Promise.all([own.get(), own.queue()]);
  const next = queue.find((each) => each.needs_review && each.session_id !== sessionId);
  const ruling = newRuling();

  /** @type {(review: Review, reload: Reload) => Child[]} */
  function page(review, reload) {
    const { gate, drill, state } = review;
    const assignment = group.assignments.find(
      (each) => each.assignment_id === review.assignment_id,
    );

    /** @param {object} decision */
    async function decide(decision) {
      await attempt.decide(decision);
      Object.assign(ruling, newRuling());
      await reload();
      (document.getElementById("release") ?? document.getElementById("onward"))?.focus();
      announce(t("class.saved"));
    }

    const evidence = [
      (gate || review.result) &&
        box(
          "stack tight",
          h("p", { class: "eyebrow" }, t("class.as_told")),
          gate ? gateOutcome(gate) : markCard(review),
        ),
      gate && [contradictions(gate, gate), conversation(gate), missed(gate.missedKeyPoints)],
      drill && drillAnswers(drill),
    ];
    const marking = [
      state === "graded"
        ? markingForm(review, ruling, decide)
        : empty(t(`class.state.${state}.text`)),
      actions(visit.id, review, next, reload),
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
 * @param {Reload} reload
 */
function actions(classId, { session_id, state, released, excused, needs_review }, next, reload) {
  const attempt = api.group(classId).attempt(session_id);
  const { fault, told } = faultPlace();
  const release = told(async () => {
    await attempt.release().then(reload);
    document.getElementById("onward")?.focus();
    announce(t("class.decision.released"));
  });
  const excuse = told(() => attempt.excuse(!excused).then(reload));
  const onward = next
    ? linkButton(routes.attempt(classId, next.session_id), [t("class.next"), icon("arrow")])
    : linkButton(routes.class(classId, "review"), t("class.to_queue"));
  onward.id = "onward";
  return box(
    "stack tight",
    box(
      "row",
      state === "graded" &&
        !released &&
        button(t("class.release.one"), release, {
          look: needs_review ? "" : "primary",
          id: "release",
        }),
      onward,
      button(t(excused ? "class.unexcuse" : "class.excuse"), excuse, {
        look: "quiet",
        id: "excuse",
      }),
    ),
    state === "graded" && hint(t(released ? "class.released.text" : "class.unreleased.text")),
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
