import { number, signed, t } from "../i18n.js";
import { h } from "./dom.js";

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

/** @param {number} change */
export function changeTag(change) {
  const dye = change >= 0.5 ? "chilca" : change <= -0.5 ? "maize" : "undyed";
  return h("span", { class: `tag ${dye}` }, signed(change));
}

/** @param {string} examiner */
export function examinerName(examiner) {
  return examiner === "builtin" ? t("examiner.builtin") : examiner;
}
