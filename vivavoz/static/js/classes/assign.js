import { sets as questionSets } from "../drills/api.js";
import { setName } from "../drills/parts.js";
import * as exams from "../exams/api.js";
import { length } from "../exams/parts.js";
import { actionForm, pageHeading } from "../gates/parts.js";
import { ApiError } from "../http.js";
import { language, t } from "../i18n.js";
import { button, field, select } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { showLive } from "../ui/live.js";
import { notice } from "../ui/notices.js";
import { box, hint, linkButton } from "../ui/parts.js";
import { amendStudent, granted } from "./accommodations.js";
import * as api from "./api.js";
import { localeField, usualLocale } from "./forms.js";
import { MockForm } from "./mock-form.js";
import { GATES, isGate, kindName, PAGE } from "./parts.js";
import { routes } from "./routes.js";
import { editable, sendable, termsFields, USUAL_TERMS } from "./terms.js";

/** @import { Locale } from "../gates/types.js" */
/** @import { Reload } from "../ui/live.js" */
/** @import { Class, Kind } from "./types.js" */

const KINDS = /** @type {const} */ ([...GATES, "exam", "drill", "job_interview"]);

/** @type {import("../routes.js").Screen} */
export async function assignScreen(visit) {
  const [own, es, en, { questionsets }, mocks, ownExams, { assignments }] = await Promise.all([
    api.concepts.list(),
    api.concepts.ofPacks("es-AR"),
    api.concepts.ofPacks("en"),
    questionSets(),
    api.mocks.list(),
    exams.list(),
    api.group(visit.id).get(),
  ]);
  /** @type {{ kind: Kind, language: Locale, subject: string }} */
  const plan = { kind: "quick_check", language: usualLocale(), subject: "" };
  const { out_of, pass_score } = assignments.at(-1) ?? USUAL_TERMS;
  const terms = editable({ ...USUAL_TERMS, out_of, pass_score });
  const dealing = box("stack");
  const mock = new MockForm(mocks);
  const home = routes.class(visit.id, "assignments");

  /** @returns {{ key: string, label: string, body: object, about?: string, isPack?: boolean }[]} */
  function subjects() {
    if (plan.kind === "exam") {
      return ownExams.map((exam) => ({
        key: exam.exam_id,
        label: exam.title,
        body: { exam_id: exam.exam_id },
        about: length(exam),
      }));
    }
    if (plan.kind === "drill") {
      const isOurs = (/** @type {{ language: Locale }} */ set) =>
        Number(set.language.startsWith(language));
      return questionsets
        .toSorted((a, b) => isOurs(b) - isOurs(a))
        .map((set) => ({
          key: `${set.questionset_id} ${set.version}`,
          label: [setName(set), t(`locale.${set.language}`), set.version].join(" · "),
          body: {
            questionset_id: set.questionset_id,
            version: set.version,
            title: terms.title.trim() || setName(set),
          },
        }));
    }
    const hers = own
      .filter(({ state }) => state !== "draft")
      .map(({ concept_id, name }) => ({ key: concept_id, label: name, body: { concept_id } }));
    const packs = (plan.language === "en" ? en : es).map(({ conceptId, name }) => ({
      key: conceptId,
      label: t("class.subject.pack", { name }),
      body: { concept_id: conceptId, language: plan.language },
      isPack: true,
    }));
    return [...hers, ...packs];
  }

  function form() {
    const fields = box("stack");
    const chosen = () => subjects().find(({ key }) => key === plan.subject) ?? subjects()[0];

    function subjectFields() {
      if (plan.kind === "job_interview") return mock.fields();
      const labels = new Map(subjects().map(({ key, label }) => [key, label]));
      const subject = select(
        [...labels.keys()],
        (key) => labels.get(key) ?? "",
        chosen()?.key,
        (subject) => draw({ subject }),
        { id: "subject", required: true },
      );
      const drafts = isGate(plan.kind) && own.some(({ state }) => state === "draft");
      return [
        field(
          t(isGate(plan.kind) ? "class.subject" : `class.subject.${plan.kind}`),
          subject,
          drafts ? t("class.subject.hint") : chosen()?.about,
        ),
        plan.kind === "exam" && box("row", linkButton(exams.routes.fresh, t("class.exam.new"))),
        chosen()?.isPack && localeField(plan, draw),
      ];
    }

    /** @param {Partial<typeof plan>} change */
    function draw(change = {}) {
      const { kind } = Object.assign(plan, change);
      const isDealt = kind !== "job_interview" && kind !== "drill";
      fill(
        dealing,
        notice("indigo", `${isDealt ? t("class.assign.draw") : ""} ${t("class.assign.withheld")}`),
      );
      const name = (/** @type {Kind} */ each) =>
        each === "exam" ? t("exam.kind") : kindName(each);
      const kinds = select(KINDS, name, kind, (kind) => draw({ kind }), { id: "kind" });
      const about = t(
        isGate(kind)
          ? `gate.${kind}.oral`
          : kind === "exam"
            ? "exam.kind.hint"
            : `class.${kind}.hint`,
      );
      refill(
        fields,
        field(t("class.kind"), kinds, about),
        subjectFields(),
        termsFields(terms, kind),
      );
    }

    async function assign() {
      const sent = { kind: plan.kind, ...sendable(terms) };
      if (sent.closes_at && new Date(sent.closes_at) <= new Date())
        throw new ApiError("already_closed");
      const isMock = plan.kind === "job_interview";
      const subject = isMock ? { mock_id: await mock.saved() } : chosen().body;
      await api.group(visit.id).assign({ ...sent, ...subject });
      location.assign(home);
    }

    draw();
    const words = { name: t("class.assign"), submit: t("class.assign.submit"), busy: t("loading") };
    return actionForm(words, assign, fields);
  }

  await showLive(
    visit,
    api.group(visit.id).get,
    (group, reload) => [
      pageHeading([home, group.name], t("class.assign")),
      box("columns wide", form(), box("stack", accommodations(group, reload), dealing)),
    ],
    { look: PAGE },
  );
}

/**
 * @param {Class} group
 * @param {Reload} reload
 */
function accommodations({ class_id, students }, reload) {
  const rows = students
    .filter((each) => granted(each.accommodations).length)
    .map((each) => h("li", {}, h("div", {}, each.name), granted(each.accommodations)));
  const menu = h(
    "select",
    {},
    students.map(({ name, student_id }) => h("option", {}, `${name} · ${student_id}`)),
  );
  const amend = () => amendStudent(class_id, students[menu.selectedIndex], reload);
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("class.accommodations")),
    rows.length ? h("ul", { class: "rows" }, rows) : hint(t("class.accommodations.none")),
    students.length > 0 && [
      field(t("class.student"), menu),
      box("row", button(t("class.accommodations.set"), amend, { id: "amend" })),
    ],
  );
}
