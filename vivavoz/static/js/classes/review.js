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
import * as api from "./api.js";
import { markingForm, newRuling } from "./marking.js";
import { empty, PAGE } from "./parts.js";
import { reasons, standing } from "./queue.js";
import { conversation, drillAnswers, gateOutcome, gradeHistory, markCard } from "./report.js";
import { restOfAddress, routes } from "./routes.js";

/** @import { Review } from "./types.js" */

/** @type {import("../routes.js").Screen} */
export async function reviewScreen(visit) {
  const [sessionId] = restOfAddress();
  const own = api.group(visit.id);
  const attempt = own.attempt(sessionId);
  const [group, queue] = await Promise.all([own.get(), own.queue()]);
  const next = queue.find((each) => each.needs_review && each.session_id !== sessionId);
  const ruling = newRuling();

  await showLive(
    visit,
    attempt.get,
    (review, reload) => {
      const { gate, drill, state, released, excused } = review;
      const title =
        group.assignments.find((each) => each.assignment_id === review.assignment_id)?.title ?? "";
      const { fault, told } = faultPlace();

      /** @param {object} decision */
      async function decide(decision) {
        await attempt.decide(decision);
        Object.assign(ruling, newRuling());
        await reload();
        announce(t("class.saved"));
      }

      const release = told(async () => {
        await attempt.release().then(reload);
        document.getElementById("onward")?.focus();
        announce(t("class.decision.released"));
      });
      const excuse = told(() => attempt.excuse(!excused).then(reload));
      const onward = next
        ? linkButton(routes.attempt(visit.id, next.session_id), [t("class.next"), icon("arrow")])
        : linkButton(routes.class(visit.id, "review"), t("class.to_queue"));
      onward.id = "onward";
      return [
        pageHeading(
          [routes.class(visit.id, "review"), group.name],
          review.name,
          hint(
            review.student_id,
            title,
            t("class.attempt", { number: review.number }),
            dateTime(review.started_at),
          ),
          box("row", standing(review)),
        ),
        whyReview(review),
        (gate || review.result) &&
          box(
            "stack tight",
            h("p", { class: "eyebrow" }, t("class.as_told")),
            gate ? gateOutcome(gate) : markCard(review),
          ),
        drill && drillAnswers(drill),
        state === "graded"
          ? markingForm(review, ruling, decide)
          : empty(t(`class.state.${state}.text`)),
        box(
          "stack tight",
          box(
            "row",
            state === "graded" &&
              !released &&
              button(t("class.release.one"), release, {
                look: review.needs_review ? "" : "primary",
              }),
            onward,
            button(t(excused ? "class.unexcuse" : "class.excuse"), excuse, {
              look: "quiet",
              id: "excuse",
            }),
          ),
          state === "graded" && hint(t(released ? "class.released.text" : "class.unreleased.text")),
          fault,
        ),
        gradeHistory(review.history),
        gate && [missed(gate.missedKeyPoints), conversation(gate)],
      ];
    },
    {
      look: `${PAGE} history`,
      isPending: ({ state }) => state === "in_progress" || state === "grading",
    },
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
