import { language, t } from "../i18n.js";

/** @import { CameraState, Measure } from "./types.js" */

/**
 * What happened to the camera and what to do, or null if there is nothing to say.
 * @param {CameraState} state
 */
export function cameraNotice(state) {
  if (state === "off" || state === "opening" || state === "loading" || state === "ready") {
    return null;
  }
  if (state === "denied" && !isSecureContext) return t("camera.insecure");
  if (state === "denied" && window.top !== window.self) return t("camera.framed");
  return t(`camera.${state}`);
}

/**
 * Why only some measures are being taken.
 * @param {{ dropped: Measure[], failed: Measure[] }} camera
 */
export function partialNotice({ dropped, failed }) {
  if (dropped.length) return t("camera.dropped", { measures: measureList(dropped) });
  return failed.length ? t("camera.failed", { measures: measureList(failed) }) : null;
}

/** @param {Measure[]} measures */
export function measureList(measures) {
  const names = measures.map((each) => measureName(each).toLowerCase());
  return new Intl.ListFormat(language).format(names);
}

/** @param {Measure} measure */
export function measureName(measure) {
  return t(`camera.measure.${measure}`);
}
