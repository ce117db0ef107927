import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { hint } from "../ui/parts.js";

/** @import { CameraFigures, CameraReport, Figure } from "../schema/http.js" */

const HEADLINES = /** @type {const} */ (["gaze_speaking", "gaze_listening"]);
const OTHERS = /** @type {const} */ ([
  "shoulders_level",
  "leaning_forward",
  "leaning_back",
  "swaying",
  "smiling",
  "gesturing",
  "touching_face",
  "fidgeting",
]);
const MOSTLY = 0.5; // of the time: a shorter slowness is not why a figure is missing
const LEAST_SECONDS = 10; // as for advice: one glance would decide a share of fewer

/** @param {number} share */
export function percent(share) {
  return t("seen.percent", { number: Math.round(100 * share) });
}

/**
 * Null unless it was measured for long enough to be shown.
 * @param {Figure} figure
 */
export function shareOf({ share, seconds }) {
  return seconds >= LEAST_SECONDS ? share : null;
}

/** @param {CameraFigures} figures */
export function hasAny(figures) {
  return Object.values(figures).some((figure) => shareOf(figure) !== null);
}

/** @param {CameraReport} camera */
export function whyNothing({ figures, turned_off: off, slowed }) {
  if (off.length === Object.keys(figures).length) return t("seen.nothing.off");
  if (Object.values(slowed).some((share) => share >= MOSTLY)) return t("seen.nothing.slow");
  const isBrief = Object.values(figures).some(({ seconds }) => seconds);
  return t(isBrief ? "seen.nothing.brief" : "seen.nothing");
}

/** @param {CameraReport} camera */
export function figureLists({ figures, turned_off: off, slowed }) {
  /** @param {keyof CameraFigures} name */
  const whyNot = (name) => {
    if (off.includes(name)) return "off";
    if ((slowed[name] ?? 0) >= MOSTLY) return "slow";
    return figures[name].seconds ? "brief" : "unseen";
  };
  /** @param {keyof CameraFigures} name */
  const figure = (name) => {
    const share = shareOf(figures[name]);
    const basis =
      share === null
        ? t(`seen.why.${whyNot(name)}`)
        : t("seen.basis", { time: duration(figures[name].seconds) });
    return h(
      "div",
      {},
      h("dt", {}, t(`seen.${name}`), h("small", {}, basis)),
      share === null
        ? h("dd", { class: "unmeasured" }, t("seen.not_measured"))
        : h("dd", {}, percent(share)),
    );
  };
  const hasGaps = Object.keys(slowed).length > 0;
  return [
    h("dl", { class: "figures" }, HEADLINES.map(figure)),
    h("h3", { class: "eyebrow" }, t("seen.others")),
    h("dl", { class: "measures" }, OTHERS.map(figure)),
    hint(`${t("seen.note")} ${hasGaps ? t("seen.note.slow") : ""}`),
  ];
}

/** @param {number} seconds */
function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  return [minutes && `${minutes} min`, seconds % 60 && `${seconds % 60} s`]
    .filter(Boolean)
    .join(" ");
}
