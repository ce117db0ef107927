// Pieces that several of the classes' pages show.

import { lede, ORAL_DYES, pageHeading } from "../gates/parts.js";
import { dateTime, number, t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { box, hint, linkButton, tag } from "../ui/parts.js";
import { routes } from "./routes.js";

/** @import { Result } from "../gates/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Tab } from "./routes.js" */
/** @import { Assignment, Class, Kind } from "./types.js" */

/** The classes of a page's outermost element. */
export const PAGE = "classes stack loose";
export const GATES = /** @type {const} */ (["quick_check", "defense", "socratic", "teach"]);
export const RESULTS = /** @type {const} */ (["pass", "retry", "fail"]);

const TABS = /** @type {const} */ ([
  "assignments",
  "students",
  "review",
  "grades",
  "overview",
  "platform",
]);
const WINDOW_DYES = { upcoming: "indigo", open: "chilca", closed: "undyed" };

/** @type {(text: string, ...ways: Child[]) => HTMLElement} */
export const empty = (text, ...ways) => box("nothing stack", lede(text), box("row", ...ways));

/** @param {Kind} kind @returns {kind is (typeof GATES)[number]} */
export const isGate = (kind) => GATES.some((each) => each === kind);

/** @type {(kind: Kind) => string} */
export const kindName = (kind) =>
  t(isGate(kind) ? `gate.${kind}` : kind === "exam" ? "exam.oral" : `class.${kind}`);

/** @type {(result: Result) => HTMLElement} */
export const resultTag = (result) => tag(ORAL_DYES[result], t(`gate.oral.${result}`));

/**
 * A score of 100 as a mark on an assignment's own scale.
 * A rubric's share is kept to one decimal, which would make one point of six 3.34 of 20.
 * @param {number} score
 * @param {number} top
 */
export function onScale(score, top) {
  const sixths = (100 * Math.round(0.06 * score)) / 6;
  const isRounded = top < 100 && score === Number(sixths.toFixed(1));
  return Math.round((isRounded ? sixths : score) * top) / 100;
}

/** @type {(score: number | null, top: number) => string | false} */
export const outOf = (score, top) =>
  score !== null && `${number(onScale(score, top), 2)} / ${number(top, 2)}`;

/**
 * A gate's rubric decides by itself, and says so.
 * @param {Pick<Assignment, "kind" | "pass_score" | "out_of">} assignment
 */
export function passMark({ kind, pass_score, out_of }) {
  return !isGate(kind) && t("class.pass_mark", { mark: `${outOf(pass_score, out_of)}` });
}

/**
 * @param {Class} group
 * @param {Tab} current
 */
export function classHeading({ class_id, name }, current) {
  const tabs = TABS.map((tab) =>
    h(
      "a",
      { href: routes.class(class_id, tab), "aria-current": tab === current ? "page" : null },
      t(`class.tab.${tab}`),
    ),
  );
  const nav = h("nav", { class: "tabs", "aria-label": t("class.tabs") }, tabs);
  return pageHeading([routes.classes, t("class.classes")], name, nav);
}

/** @param {Class} group */
export function unassigned({ class_id }) {
  const assign = linkButton(routes.class(class_id, "assign"), t("class.assign"), "primary");
  return empty(t("class.assignments.empty"), assign);
}

/** @param {Assignment | import("./types.js").OwnAssignment} assignment */
export function assignmentHeading({ title, kind, window, opens_at, closes_at }) {
  return box(
    "stack tight",
    box("row spread", h("h2", {}, title), tag(WINDOW_DYES[window], t(`class.window.${window}`))),
    hint(
      kindName(kind),
      opens_at && t("class.from", { date: dateTime(opens_at) }),
      closes_at && t("class.until", { date: dateTime(closes_at) }),
    ),
  );
}
