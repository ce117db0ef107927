import { clock, language, t } from "../i18n.js";
import { button, checkbox, choices } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { faultPlace, onSubmit } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { box, facts } from "../ui/parts.js";
import { modeChoices, pitch } from "../ui/pitch.js";
import * as api from "./api.js";
import { setName } from "./parts.js";
import { setUpload } from "./upload.js";

/** @import { Screen } from "../routes.js" */
/** @import { SetSummary } from "./types.js" */

const STEPS = /** @type {const} */ (["same", "clock", "short"]);

/** What was last chosen, so that another attempt is one press away. */
const choice = { hash: "", mode: /** @type {"audio" | "text"} */ ("audio"), consent: false };

/** @type {Screen} */
export async function setsScreen({ show }) {
  const { questionsets } = await api.sets();
  show(() =>
    box(
      "setup",
      pitch(
        t("drills.title"),
        t("drills.lede"),
        STEPS.map((name) => [t(`drills.step.${name}`), t(`drills.step.${name}.hint`)]),
      ),
      startForm(questionsets),
    ),
  );
}

/** @param {SetSummary[]} sets gains what is uploaded */
function startForm(sets) {
  const list = h("div");
  const compare = h("a", { class: "button quiet" }, t("drills.compare"));
  const { fault, told } = faultPlace();
  const submit = h("button", { class: "button primary" }, t("drills.start"), icon("arrow"));
  const chosen = () => sets.find((set) => set.content_hash === choice.hash) ?? inOrder(sets)[0];

  const remove = button(t("drills.set.remove"), () => askToRemove(chosen()), {
    look: "quiet danger",
  });

  function follow() {
    compare.href = api.routes.attempts(chosen());
    remove.hidden = chosen().shipped;
  }

  /** @param {SetSummary} set */
  function askToRemove(set) {
    return openDialog({
      title: t("drills.set.remove"),
      content: h("p", {}, t("drills.set.remove.text", { name: `${setName(set)} ${set.version}` })),
      confirm: t("account.erase.confirm"),
      async action() {
        await api.removeSet(set);
        sets.splice(sets.indexOf(set), 1);
        drawList();
      },
    });
  }

  function drawList() {
    follow();
    const shown = inOrder(sets);
    const tiles = choices({
      legend: t("drills.set"),
      look: "drill-sets",
      values: shown.map((_, index) => index),
      chosen: [shown.indexOf(chosen())],
      label: (index) => setLabel(shown[index]),
      onChange: ([index]) => {
        choice.hash = shown[index].content_hash;
        follow();
      },
    });
    fill(list, tiles);
  }

  /** @param {SetSummary} stored */
  function onStored(stored) {
    choice.hash = stored.content_hash;
    const { questionset_id: id, version } = stored;
    const at = sets.findIndex((set) => set.questionset_id === id && set.version === version);
    sets.splice(Math.max(at, 0), at < 0 ? 0 : 1, stored);
    drawList();
  }

  const form = h(
    "form",
    { class: "card stack", "aria-label": t("drills.form") },
    list,
    setUpload(onStored),
    modeChoices(choice, ["audio", "text"], (mode) => t(`drills.mode.${mode}`)),
    box(
      "aloud",
      checkbox(t("drills.consent"), t("drills.consent.hint"), choice.consent, (checked) => {
        choice.consent = checked;
      }),
    ),
    fault,
    submit,
    compare,
    remove,
  );
  drawList();
  return onSubmit(
    form,
    submit,
    told(() => api.start(chosen(), { mode: choice.mode, consent: choice.consent })),
  );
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
  const about = facts(
    set.shipped ? null : set.version,
    t(set.language === "en" ? "drills.in_english" : "drills.in_spanish"),
    t(set.question_count === 1 ? "drills.size.one" : "drills.size", {
      count: set.question_count,
      time: clock(set.total_time_sec),
    }),
  );
  return [h("strong", {}, setName(set)), h("span", { class: "hint" }, about)];
}
