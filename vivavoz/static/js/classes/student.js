// What a student's link opens: their assignments, an attempt at one, and its result.

import { runScreen } from "../drills/run.js";
import { examAnswers } from "../exams/result.js";
import { examRoom } from "../exams/room.js";
import { appealDialog, lede, pageHeading } from "../gates/parts.js";
import { Upload } from "../gates/project.js";
import { roomScreen } from "../gates/room.js";
import { startForm, usualChoices } from "../gates/start-form.js";
import { hasCode } from "../http.js";
import { clock, dateTime, language, switchLanguage, t } from "../i18n.js";
import { openConcepts, studyScreen } from "../ladder/by-link.js";
import { recall } from "../storage.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showLive } from "../ui/live.js";
import { explain, notice, placeholder } from "../ui/notices.js";
import { box, hint, linkButton, named, tag } from "../ui/parts.js";
import { granted } from "./accommodations.js";
import * as api from "./api.js";
import { mockFeedback, mockRoom } from "./mock.js";
import {
  assignmentHeading,
  empty,
  isGate,
  kindName,
  outOf,
  PAGE,
  passMark,
  resultTag,
} from "./parts.js";
import { drillAnswers, gradeHistory, markCard, markedGate, teachersWord } from "./report.js";
import { restOfAddress, routes } from "./routes.js";
import { FINAL_STOP, outline } from "./start.js";

/** @import { Screen, Visit } from "../routes.js" */
/** @import { AttemptFacts, Desk, OwnAssignment } from "./types.js" */

const POLL_MS = 20_000;
const ROOMS = { drill: runScreen, exam: examRoom, job_interview: mockRoom };

/** @type {Screen} */
export async function studentScreen(visit) {
  const [page, id] = restOfAddress();
  try {
    if (page === "study") return await studyScreen(visit);
    await (page === "sit" ? sit : page === "result" ? result : desk)(visit, id);
  } catch (error) {
    if (!hasCode(error, "bad_link")) throw error;
    visit.show(() => placeholder(t("class.bad_link"), explain(error)));
  }
}

/** @param {Visit} visit */
async function desk(visit) {
  const link = api.link(visit.id);
  if (!recall("language")) followLanguage(await link.desk());
  const concepts = await openConcepts();

  /** @param {Desk} desk */
  const page = ({ name, class_name, student_id, accommodations, assignments }) => [
    pageHeading(
      null,
      t("class.hello", { name }),
      lede(`${class_name} · ${student_id}`),
      box("row", granted(accommodations)),
    ),
    assignments.length
      ? h(
          "ul",
          { class: "stack" },
          assignments.map((each) => assignmentCard(visit.id, each)),
        )
      : empty(t("class.desk.empty")),
    concepts(),
    hint(t("class.desk.private")),
  ];
  return showLive(visit, link.desk, page, {
    look: `${PAGE} narrow`,
    isPending: () => true,
    pollMs: POLL_MS,
  });
}

/**
 * A link names no language, so a newcomer's page takes that of the newest assignment.
 * @param {Desk} desk
 */
function followLanguage({ assignments }) {
  if (assignments.at(-1)?.language.startsWith(language) === false) switchLanguage();
}

/** @type {(assignment: OwnAssignment) => boolean} */
const isUnderWay = ({ sat }) => sat.some(({ state }) => state === "in_progress");

/**
 * @param {string} secret
 * @param {OwnAssignment} assignment
 */
function assignmentCard(secret, assignment) {
  const { assignment_id, title, sat, attempts, attempts_left: left, can_start } = assignment;
  const label = t(
    isUnderWay(assignment) ? "gate.resume" : sat.length ? "gate.again" : "setup.start",
  );
  return h(
    "li",
    { class: "card stack" },
    assignmentHeading(assignment),
    sat.length > 0 &&
      h(
        "ol",
        { class: "rows" },
        sat.map((each) => attemptRow(secret, each, assignment.out_of)),
      ),
    box(
      "row spread",
      hint(t("class.attempts_left", { left, attempts })),
      can_start &&
        linkButton(routes.student(secret, "sit", assignment_id), named(label, title), "primary"),
    ),
  );
}

/**
 * @param {string} secret
 * @param {AttemptFacts} attempt
 * @param {number} top of the assignment's scale
 */
function attemptRow(secret, attempt, top) {
  const { session_id, number, state, released, counts, appealed, result } = attempt;
  const name = t("class.attempt", { number });
  const isHandedIn = !released && (state === "grading" || state === "graded");
  const see = named(t("gate.see_verdict"), name);
  return h(
    "li",
    {},
    box(
      "",
      h("strong", {}, name),
      hint(dateTime(attempt.started_at), outOf(attempt.score, top), !counts && t("class.void")),
      isHandedIn && hint(t("gate.withheld.text")),
    ),
    appealed && tag("indigo", t("class.flag.appealed")),
    result && resultTag(result),
    !released && tag("indigo", t(isHandedIn ? "class.handed_in" : `class.state.${state}`)),
    released && linkButton(routes.student(secret, "result", session_id), see),
  );
}

/**
 * The choices and then the room, at one address: a reload goes on with the attempt.
 * @param {Visit} visit
 * @param {string} assignmentId
 */
async function sit(visit, assignmentId) {
  const [link, home] = [api.link(visit.id), routes.student(visit.id)];
  const { assignments, class_name, uses_llm } = await link.desk();
  const assignment = assignments.find((each) => each.assignment_id === assignmentId);
  if (visit.left.aborted) return;
  if (!assignment?.can_start) return location.replace(home);
  const { answer_count, answer_seconds } = assignment;
  const [plan, upload] = [usualChoices(), new Upload(link.readProject)];

  async function begin() {
    const { session_id: id, kind } = await link.start(assignmentId, plan);
    const wording = /** @type {const} */ ({
      ...FINAL_STOP,
      over: "class.over",
      result: "class.to_desk",
    });
    await (isGate(kind) ? roomScreen : ROOMS[kind])(
      { ...visit, id },
      { resultRoute: home, wording },
    );
  }

  if (isUnderWay(assignment)) return begin();
  visit.show((erased) =>
    box(
      "classes setup",
      box(
        "stack",
        pageHeading(
          [home, class_name],
          assignment.title,
          hint(kindName(assignment.kind), t(`locale.${assignment.language}`)),
        ),
        outline(assignment.kind),
        answer_count !== null &&
          h(
            "p",
            {},
            t("exam.outline.length", { count: answer_count, time: clock(answer_seconds ?? 0) }),
          ),
        hint(t("class.rules")),
      ),
      startForm(
        {
          kind: assignment.kind,
          plan,
          upload,
          terms: !assignment.typing_counts && notice("maize", t("class.typing.warning")),
          grading: `${t("class.ai.text")} ${t(uses_llm ? "gate.examiner.llm" : "class.ai.local")}`,
          begin,
        },
        erased,
      ),
    ),
  );
}

/**
 * @param {Visit} visit
 * @param {string} sessionId
 */
async function result(visit, sessionId) {
  const link = api.link(visit.id);
  const { assignments, class_name } = await link.desk();

  async function load() {
    const own = await link.result(sessionId);
    if (own.released && own.state === "graded") await link.open(sessionId); // for its recordings
    return own;
  }

  /** @param {() => Promise<void>} reload */
  const appeal = (reload) =>
    appealDialog(async (reason) => {
      await link.appeal(sessionId, reason).finally(reload);
      announce(t("class.appeal.sent"));
    });

  await showLive(
    visit,
    load,
    (own, reload) => {
      const assignment = assignments.find((each) => each.assignment_id === own.assignment_id);
      const { title: concept = "", out_of: top = 100 } = assignment ?? {};
      return [
        pageHeading(
          [routes.student(visit.id), class_name],
          t("gate.verdict", { concept }),
          hint(t("class.attempt", { number: own.number }), dateTime(own.started_at)),
        ),
        !own.released && notice("indigo", t("gate.withheld.text")),
        own.appealed && notice("indigo", t("class.appeal.sent")),
        !own.appealed && teachersWord(own.history),
        own.gate
          ? markedGate(own, own.gate, top)
          : markCard(own, top, assignment && passMark(assignment)),
        (own.drill || own.job) && top !== 100 && hint(t("class.parts_of_100")),
        own.drill && drillAnswers(own.drill),
        own.exam && examAnswers(own.exam, top),
        own.job && mockFeedback(own.job),
        gradeHistory(own, top),
        box(
          "row screen-only",
          button(t("report.print"), () => print(), { icon: "print" }),
          own.released &&
            own.state === "graded" &&
            !own.appealed &&
            button(t("gate.appeal"), () => appeal(reload)),
        ),
      ];
    },
    { look: `${PAGE} history` },
  );
}
