import { t } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { disclosure, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { box, linkButton } from "../ui/parts.js";
import { examinerName } from "../ui/scores.js";
import * as api from "./api.js";
import { actionForm, lede, pageHeading } from "./parts.js";
import { routes } from "./routes.js";
import { rubricLine, rubricTotal } from "./rubric.js";
import { pendingNotice } from "./verdict-page.js";

/** @import { Screen } from "../routes.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Critique, Exercise, Grade, PlantedError } from "./types.js" */

const PARTS = /** @type {const} */ (["right", "wrong", "missing", "assumed"]);
const LINES = /** @type {const} */ (["detection", "correction", "completeness_judgment"]);
const PART_CHARS = 5000;
const POLL_MS = 2500;
const OUTCOME_DYES = {
  missed: "cochineal",
  noticed: "maize",
  loosely_corrected: "indigo",
  corrected: "chilca",
};

/**
 * A text with planted errors: first to be judged, then with the errors shown.
 * @type {Screen}
 */
export async function exerciseScreen({ id, left, show }) {
  const parts = recall("critiques")?.[id] ?? { right: "", wrong: "", missing: "", assumed: "" };

  /** @param {Exercise} exercise */
  function present(exercise) {
    const { grade } = exercise;
    const handIn = async () => present(await api.judging.handIn(id, parts));
    if (!grade) return show(() => openView(exercise, parts, handIn));
    if (!grade.pending) return show(() => gradedView(exercise, grade));
    show(() => box("stack loose", heading(exercise, t("judge.handed_in")), pendingNotice()));
    setTimeout(poll, POLL_MS);
  }

  async function poll() {
    if (left.aborted) return;
    const fresh = await api.judging.get(id).catch(() => null); // until the next
    if (fresh && !fresh.grade?.pending) present(fresh);
    else setTimeout(poll, POLL_MS);
  }

  present(await api.judging.get(id));
}

/**
 * @param {Exercise} exercise
 * @param {Critique} parts
 * @param {() => Promise<void>} handIn
 */
function openView(exercise, parts, handIn) {
  const { exerciseId, language: lang, errorCount } = exercise;
  const fields = PARTS.map((part) => {
    const input = h(
      "textarea",
      { rows: part === "wrong" ? 6 : 3, maxlength: PART_CHARS, lang },
      parts[part],
    );
    input.oninput = () => {
      parts[part] = input.value;
      remember("critiques", { ...recall("critiques"), [exerciseId]: parts });
    };
    return field(t(`judge.${part}`), input, part === "wrong" ? t("judge.wrong.hint") : undefined);
  });
  const words = { name: t("judge.critique"), submit: t("judge.send"), busy: t("gate.grading") };
  return box(
    "stack loose",
    heading(exercise, t("judge.task", { count: errorCount })),
    box("judging", passage(exercise, []), actionForm(words, handIn, fields)),
  );
}

/**
 * @param {Exercise} exercise
 * @param {Grade} grade
 */
function gradedView(exercise, grade) {
  const { conceptId, language: lang, critique } = exercise;
  const { dimensionScores, feedback, errors, falseAlarms, grader, provisional } = grade;
  const rubric = LINES.map((dimension) => ({
    dimension,
    score: dimensionScores[dimension] ?? null,
    reason: "",
  }));
  const written = PARTS.filter((part) => critique?.[part].trim()).map((part) =>
    h(
      "div",
      {},
      h("p", { class: "label" }, t(`judge.${part}`)),
      h("p", { class: "said", lang }, critique?.[part]),
    ),
  );
  return box(
    "stack loose",
    heading(exercise, t("judge.graded")),
    h(
      "section",
      { class: "outcome card" },
      rubricTotal(rubric),
      box(
        "stack tight",
        h("p", { lang }, feedback),
        falseAlarms > 0 && h("p", {}, t("judge.false_alarms", { count: falseAlarms })),
        h(
          "p",
          { class: "hint" },
          t("report.graded_by", { names: examinerName(grader) }),
          provisional && ` ${t("judge.provisional")}`,
        ),
      ),
    ),
    box(
      "judging",
      passage(exercise, errors),
      h(
        "section",
        { class: "stack" },
        h("h2", {}, t("judge.errors")),
        errors.map((error) => plantedError(error, lang)),
        disclosure(t("judge.critique"), written),
      ),
    ),
    h(
      "section",
      { class: "stack loose" },
      h("h2", {}, t("rubric")),
      rubric.map((row) => rubricLine(row, lang)),
    ),
    box("row", linkButton(routes.judge(conceptId), t("judge.another"), "primary")),
  );
}

/**
 * @param {Exercise} exercise
 * @param {string} text
 */
function heading({ conceptId, conceptName }, text) {
  return pageHeading([routes.concept(conceptId), conceptName], t("judge"), lede(text));
}

/**
 * @param {Exercise} exercise
 * @param {PlantedError[]} errors to mark in it
 */
function passage({ text, language: lang }, errors) {
  return h(
    "article",
    { class: "passage card stack", "aria-label": t("judge.text") },
    text.split(/\n\s*\n/).map((paragraph) => h("p", { lang }, ...marked(paragraph, errors))),
  );
}

/**
 * @param {string} text
 * @param {PlantedError[]} errors
 * @returns {Child[]}
 */
function marked(text, [error, ...others]) {
  if (!error) return [text];
  const at = text.indexOf(error.text);
  if (at < 0) return marked(text, others);
  return [
    ...marked(text.slice(0, at), others),
    h("mark", { class: OUTCOME_DYES[error.outcome] }, error.text),
    ...marked(text.slice(at + error.text.length), others),
  ];
}

/**
 * @param {PlantedError} error
 * @param {string} lang
 */
function plantedError({ text, kind, outcome, quote, correction }, lang) {
  return h(
    "article",
    { class: `claim stack tight ${OUTCOME_DYES[outcome]}` },
    box(
      "row spread",
      h("h3", {}, t(`judge.kind.${kind}`)),
      h("span", { class: "tag" }, t(`judge.outcome.${outcome}`)),
    ),
    h("p", { class: "quote" }, h("q", { lang }, text)),
    correction && h("p", { lang }, correction),
    quote && h("p", { class: "hint" }, t("judge.you_wrote"), " ", h("q", { lang }, quote)),
  );
}
