import { clock, language, t } from "../i18n.js";
import { checkbox, choices, whileBusy } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { alarm, explain } from "../ui/notices.js";
import * as api from "./api.js";
import { setName } from "./parts.js";
import { setUpload } from "./upload.js";

/** @import { Screen } from "../routes.js" */
/** @import { SetSummary } from "./types.js" */

const MODE_ICONS = /** @type {const} */ ({ audio: "mic", text: "keyboard" });

/** What was last chosen, so that another attempt is one press away. */
const choice = { hash: "", mode: /** @type {"audio" | "text"} */ ("audio"), consent: false };

/** @type {Screen} */
export async function setsScreen({ show }) {
  const { questionsets } = await api.sets();
  show(() =>
    h(
      "div",
      { class: "setup" },
      h(
        "div",
        { class: "pitch stack loose" },
        h("h1", {}, t("drills.title")),
        h("p", { class: "lede" }, t("drills.lede")),
        h("ol", { class: "steps stack" }, rules()),
      ),
      startForm(questionsets),
    ),
  );
}

function rules() {
  return /** @type {const} */ (["same", "clock", "short"]).map((name) =>
    h(
      "li",
      {},
      h("strong", {}, t(`drills.step.${name}`)),
      h("p", { class: "hint" }, t(`drills.step.${name}.hint`)),
    ),
  );
}

/** @param {SetSummary[]} sets gains what is uploaded */
function startForm(sets) {
  const list = h("div");
  const compare = h("a", { class: "button quiet" }, t("drills.compare"));
  const fault = h("div", { class: "stack" });
  const submit = h("button", { class: "button primary" }, t("drills.start"), icon("arrow"));
  const chosen = () => sets.find((set) => set.content_hash === choice.hash) ?? inOrder(sets)[0];

  function drawList() {
    compare.href = api.routes.attempts(chosen());
    const shown = inOrder(sets);
    const tiles = choices({
      legend: t("drills.set"),
      look: "drill-sets",
      values: shown.map((_, index) => index),
      chosen: [shown.indexOf(chosen())],
      label: (index) => setLabel(shown[index]),
      onChange: ([index]) => {
        choice.hash = shown[index].content_hash;
        compare.href = api.routes.attempts(chosen());
      },
    });
    fill(list, tiles);
  }

  /** @param {SetSummary} stored */
  function onStored(stored) {
    choice.hash = stored.content_hash;
    if (!sets.some((set) => set.content_hash === choice.hash)) sets.unshift(stored);
    drawList();
  }

  const form = h(
    "form",
    { class: "card stack", "aria-label": t("drills.form") },
    list,
    setUpload(onStored),
    modes(),
    checkbox(t("drills.consent"), t("drills.consent.hint"), choice.consent, (checked) => {
      choice.consent = checked;
    }),
    fault,
    submit,
    compare,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const { mode, consent } = choice;
    void whileBusy(submit, () =>
      api.start(chosen(), { mode, consent }).catch((error) => fill(fault, alarm(explain(error)))),
    );
  };
  drawList();
  return form;
}

/**
 * The user's own, then the shipped ones, with those in the page's language first.
 * @param {SetSummary[]} sets
 */
function inOrder(sets) {
  const rank = (/** @type {SetSummary} */ set) =>
    !set.shipped ? 0 : set.language.startsWith(language) ? 1 : 2;
  return sets.toSorted((one, other) => rank(one) - rank(other));
}

/** @param {SetSummary} set */
function setLabel(set) {
  const facts = [
    set.shipped ? null : set.version,
    t(set.language === "en" ? "drills.in_english" : "drills.in_spanish"),
    t(set.question_count === 1 ? "drills.size.one" : "drills.size", {
      count: set.question_count,
      time: clock(set.total_time_sec),
    }),
  ];
  return [
    h("strong", {}, setName(set)),
    h("span", { class: "hint" }, facts.filter(Boolean).join(" · ")),
  ];
}

function modes() {
  return choices({
    legend: t("setup.mode"),
    look: "modes",
    values: /** @type {const} */ (["audio", "text"]),
    chosen: [choice.mode],
    label: (mode) => [
      icon(MODE_ICONS[mode]),
      h("strong", {}, t(`mode.${mode}`)),
      h("span", { class: "hint" }, t(`drills.mode.${mode}`)),
    ],
    onChange: ([mode]) => (choice.mode = mode),
  });
}
