import { t } from "../i18n.js";
import { checkbox, field, select } from "./controls.js";

/** @import { Patience } from "../types.js" */

const PATIENCES = /** @type {const} */ (["brisk", "normal", "patient", "manual"]);

/**
 * @param {Patience} chosen
 * @param {(patience: Patience) => void} onChange
 */
export function patienceField(chosen, onChange) {
  return field(
    t("patience"),
    select(PATIENCES, (value) => t(`patience.${value}`), chosen, onChange),
  );
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function halfDuplexField(checked, onChange) {
  return checkbox(t("half_duplex"), t("half_duplex.hint"), checked, onChange);
}
