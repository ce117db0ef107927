import { dateTime, t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { disclosure } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { box, hint, tag } from "../ui/parts.js";
import * as api from "./api.js";
import { Catalogue } from "./catalogue.js";
import { isAhead, lede, oralTag, pageHeading, waitNotice } from "./parts.js";
import { routes } from "./routes.js";

/** @import { Screen } from "../routes.js" */
/** @import { Rung, Standing } from "./types.js" */

/**
 * One concept: its four steps, and the written exercise.
 * @type {Screen}
 */
export async function ladderScreen(visit) {
  const catalogue = await Catalogue.load();
  catalogue.find(visit.id); // or it is not found

  /** @param {Rung} rung */
  async function markRead({ sessionId }) {
    await api.sitting(sessionId ?? "").markRead();
    await ladderScreen(visit);
    announce(t("gate.reread.noted"));
  }

  visit.show(() => {
    const standing = catalogue.find(visit.id);
    const { conceptId, name, level, steps } = standing;
    return box(
      "history stack loose",
      pageHeading(
        [routes.concepts, t("gate.concepts")],
        name,
        lede(
          `${t("gate.level", { level, total: steps.length })}. ${t(level < steps.length ? "gate.ladder.lede" : "gate.ladder.top")}`,
        ),
      ),
      h(
        "ol",
        { class: "ladder stack" },
        steps.map((rung) => step(standing, rung, () => markRead(rung))),
      ),
      h(
        "a",
        { class: "entry card", href: routes.judge(conceptId) },
        h("span", { class: "score maize" }, icon("edit")),
        h("div", {}, h("strong", {}, t("judge")), hint(t("judge.gist"))),
        icon("arrow"),
      ),
    );
  });
}

/**
 * @param {Standing} standing
 * @param {Rung} rung
 * @param {() => Promise<void>} markRead
 */
function step({ conceptId, level }, rung, markRead) {
  const { assessmentType: gate, oral, written, opensAt } = rung;
  const isReached = rung.level <= level;
  const isNext = rung.level === level + 1;
  const wait =
    oral === "stopped"
      ? opensAt &&
        isAhead(opensAt) &&
        notice("undyed", t("gate.resumes", { date: dateTime(opensAt) }))
      : waitNotice(rung, markRead);
  return h(
    "li",
    { class: isReached ? "chilca" : isNext ? "indigo next" : "undyed" },
    h("span", { class: "score", "aria-hidden": true }, isReached ? icon("check") : `${rung.level}`),
    box(
      "card stack",
      box(
        "stack tight",
        h(
          "p",
          { class: "eyebrow" },
          t(isReached ? "gate.step.reached" : "gate.step", { level: rung.level }),
        ),
        h("h2", {}, t(`gate.${gate}`)),
        hint(t(`gate.${gate}.gist`)),
      ),
      h(
        "ul",
        { class: "needs" },
        gate !== "teach" &&
          h(
            "li",
            {},
            h("span", {}, t(`gate.${gate}.written`)),
            written
              ? tag("chilca", t("gate.written.met"))
              : tag("undyed", t("gate.written.missing")),
          ),
        h("li", {}, h("span", {}, t(`gate.${gate}.oral`)), oralTag(oral, rung.provisional)),
      ),
      oral === "pass" && rung.provisional && !isReached && hint(t("gate.provisional.pass")),
      wait,
      box("row actions indigo", actions(conceptId, rung, isNext)),
      earlierAttempts(rung),
    ),
  );
}

/**
 * @param {string} conceptId
 * @param {Rung} rung
 * @param {boolean} isNext
 */
function actions(conceptId, rung, isNext) {
  const { assessmentType: gate, oral, sessionId, opensAt, mustReread, mayPractice } = rung;
  /** @type {(href: string, label: string, look?: string) => HTMLElement} */
  const link = (href, label, look = "") =>
    h(
      "a",
      { class: `button ${look}`, href, "aria-label": `${label}: ${t(`gate.${gate}`)}` },
      label,
    );
  const start = routes.start(gate, conceptId);
  const look = isNext && oral !== "pass" ? "primary" : "";

  if (!sessionId) return link(start, t("setup.start"), look);
  if (oral === "questioning") return link(routes.room(sessionId), t("history.resume"), "primary");
  const isWaiting = mustReread || isAhead(opensAt);
  const practice = isWaiting && mayPractice && link(start, t("gate.practise"));
  if (oral === "stopped") {
    return isWaiting ? practice : link(routes.verdict(sessionId), t("gate.resume"), "primary");
  }
  return [
    isWaiting ? practice : link(start, t("gate.again"), look),
    link(routes.verdict(sessionId), t("gate.see_verdict")),
  ];
}

/** @param {Rung} rung */
function earlierAttempts({ attempts, sessionId }) {
  const rows = attempts
    .filter((attempt) => attempt.sessionId !== sessionId)
    .map(({ sessionId, createdAt, outcome }) =>
      h(
        "li",
        {},
        h("a", { href: routes.verdict(sessionId) }, dateTime(createdAt)),
        oralTag(outcome),
      ),
    );
  return rows.length > 0 && disclosure(t("gate.attempts"), h("ul", { class: "needs" }, rows));
}
