import { t } from "../i18n.js";
import { checkbox, disclosure } from "../ui/controls.js";
import { h, writeOrHide } from "../ui/dom.js";
import { box, hint } from "../ui/parts.js";
import { MEASURES } from "./measures.js";
import { measureList, measureName } from "./notices.js";

/** @import { Camera } from "./camera.js" */

/**
 * @param {Camera} camera
 * @param {AbortSignal} erased
 */
export function measureSwitches(camera, erased) {
  const gist = h("span", { class: "hint" });
  camera.watch(() => {
    const { lost } = camera;
    writeOrHide(
      gist,
      lost.length ? t("camera.measures.lost", { measures: measureList(lost) }) : null,
    );
  }, erased);
  return disclosure(
    [t("camera.measures"), gist],
    hint(t("camera.measures.hint")),
    box(
      "camera-switches",
      MEASURES.map((measure) =>
        checkbox(
          measureName(measure),
          t(`camera.measure.${measure}.hint`),
          camera.measures.includes(measure),
          (isOn) => camera.setMeasure(measure, isOn),
        ),
      ),
    ),
  );
}
