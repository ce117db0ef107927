// One attempt on the ladder, for the teacher who confirms it, overrides it or answers its appeal.

import { PAGE } from "../classes/parts.js";
import { conversation, gradeHistory } from "../classes/report.js";
import { restOfAddress } from "../classes/routes.js";
import { pageHeading } from "../gates/parts.js";
import { contradictions, outcome, pendingNotice } from "../gates/verdict-page.js";
import { hasCode } from "../http.js";
import { dateTime, t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showLive } from "../ui/live.js";
import { notice } from "../ui/notices.js";
import { box, hint, linkButton, tag } from "../ui/parts.js";
import * as api from "./api.js";
import { decisionForm, newRuling } from "./decision.js";
import { enterResult } from "./results.js";
import { routes } from "./routes.js";

/** @import { LadderAttempt, NewDecision, Review, Waiting } from "../schema/http.js" */

const POINT_DYES = {
  stated: "chilca",
  partly: "maize",
  contradicted: "cochineal",
  absent: "maize",
};
const CAVEATS = /** @type {const} */ (["poorly_heard", "edited", "typed", "late"]);

/** @type {import("../routes.js").Screen} */
export async function attemptScreen(visit) {
  const [student = "", sessionId = ""] = restOfAddress();
  const own = api.student(visit.id, student);
  const { waiting } = await api.group(visit.id).get();
  const next = waiting.find((each) => each.sessionId !== sessionId);
  let ruling = newRuling();

  await showLive(
    visit,
    () => own.attempt(sessionId),
    (attempt, reload) => {
      const { review, createdAt } = attempt;
      const { name } = attempt.student;

      /** @param {NewDecision} decision */
      async function decide(decision) {
        await own.decide(sessionId, decision).catch(async (error) => {
          if (!hasCode(error, "grade_changed")) throw error;
          ruling.isStale = true;
          await reload();
          throw error;
        });
        ruling = newRuling();
        await reload();
        document.getElementById("title")?.focus();
        announce(t("class.saved"));
      }

      const { conceptId, conceptName, assessmentType: gate } = review;
      const enter = () =>
        enterResult({ name, conceptId, conceptName, gate }, (result) =>
          own.enter(result).then(reload),
        );
      const heading = pageHeading(
        [routes.student(visit.id, student), name],
        t("gate.title", { gate: t(`gate.${gate}`), concept: conceptName }),
        hint(name, dateTime(createdAt)),
      );
      if (!review.rubric.length) return [heading, pendingNotice()];
      return [
        heading,
        appeal(review),
        afterwards(visit.id, attempt, enter, next),
        outcome(review, review),
        caveats(review),
        contradictions(review, review),
        conversation(review),
        answerKey(attempt),
        decisionForm(attempt, ruling, decide),
        gradeHistory({ history: review.history, exam: null }),
      ];
    },
    { look: `${PAGE} history`, isPending: ({ review }) => !review.rubric.length },
  );
}

/** @param {Review} review */
function appeal({ history, flags, language: lang }) {
  const reason = history.filter(({ kind }) => kind === "appealed").at(-1)?.reason;
  return (
    flags.includes("appealed") &&
    notice(
      "cochineal",
      h("strong", {}, t("ladder.reason.appealed")),
      h("p", { class: "said", lang }, reason),
      hint(t("ladder.appeal.hint")),
    )
  );
}

/** @param {Review} review */
function caveats({ flags, partial }) {
  const lines = CAVEATS.filter((each) => flags.includes(each)).map((each) =>
    t(`ladder.flag.${each}`),
  );
  if (partial) lines.push(t("ladder.flag.partial"));
  return (
    lines.length > 0 &&
    notice(
      "maize",
      lines.map((line) => h("p", {}, line)),
    )
  );
}

/**
 * Once she has decided: where it leaves the student, and her next step.
 * @param {string} groupId
 * @param {LadderAttempt} attempt
 * @param {() => unknown} enter
 * @param {Waiting} [next]
 */
function afterwards(groupId, { review, level, written, student }, enter, next) {
  if (!["confirmed", "overridden"].includes(review.history.at(-1)?.kind ?? "")) return null;
  const lacks = review.result === "pass" && !written;
  return notice(
    "chilca",
    h("p", {}, t("ladder.decided", { name: student.name, level })),
    lacks && h("p", {}, t("ladder.decided.lacks")),
    box(
      "row",
      lacks && button(t("ladder.enter"), enter, { icon: "edit", id: "enter" }),
      next && linkButton(routes.attempt(groupId, next.student, next.sessionId), t("ladder.next")),
      linkButton(routes.group(groupId), t("ladder.to_group")),
    ),
  );
}

/** @param {LadderAttempt} attempt */
function answerKey({ key, review: { language: lang } }) {
  const questions = key.map(({ question, points }) =>
    h(
      "li",
      { class: "stack tight" },
      h("p", { class: "asked", lang }, question),
      points.map(({ text, status }) =>
        box(
          "row",
          status && tag(POINT_DYES[status], t(`ladder.point.${status}`)),
          h("p", { lang }, text),
        ),
      ),
    ),
  );
  return (
    questions.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("ladder.key")),
      h("ol", { class: "exchanges card" }, questions),
    )
  );
}
