import { number, signed, t } from "../i18n.js";
import { h } from "./dom.js";

/** @import { Score } from "../types.js" */

/** @param {number} score */
export function band(score) {
  const shown = Math.round(score);
  return shown >= 75 ? "strong" : shown >= 50 ? "fair" : "early";
}

/** @param {number | null} score */
export function scoreDye(score) {
  if (score === null) return "undyed";
  return { strong: "chilca", fair: "indigo", early: "maize" }[band(score)];
}

/** @param {number | null} score */
export function scoreBadge(score) {
  const label = score === null ? t("score.none") : t("score.of", { score: number(score) });
  return h(
    "span",
    { class: `score ${scoreDye(score)}`, role: "img", "aria-label": label },
    number(score),
  );
}

/**
 * A number that is about to be overturned is never shown.
 * @param {{ overall: number | null, pending: boolean }} score
 */
export function finalBadge({ overall, pending }) {
  if (!pending) return scoreBadge(overall);
  return h("span", { class: "score undyed", role: "img", "aria-label": t("score.pending") }, "…");
}

/**
 * Who gave a score, or why there is none.
 * @param {Score} score
 */
export function scoreSource({ pending, poorly_heard, structure_only, examiner }) {
  if (pending) return t("score.pending");
  if (poorly_heard) return t("score.poorly_heard");
  return structure_only ? t("score.structure_only") : examiner;
}

/** @param {number} change */
export function changeTag(change) {
  const dye = change >= 0.5 ? "chilca" : change <= -0.5 ? "maize" : "undyed";
  return h("span", { class: `tag ${dye}` }, signed(change));
}

/** @param {string} examiner */
export function examinerName(examiner) {
  return examiner === "builtin" ? t("examiner.builtin") : examiner;
}
