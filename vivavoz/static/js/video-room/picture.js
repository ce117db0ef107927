import { selfView } from "../camera/self-view.js";
import { measureSwitches } from "../camera/switches.js";
import { t } from "../i18n.js";
import { h, write, writeOrHide } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { box } from "../ui/parts.js";
import { cameraButton, selfViewButton } from "./controls.js";
import { interviewer } from "./interviewer.js";
import { troubleBadge, troubles } from "./troubles.js";

/** @import { Session } from "../room/session.js" */
/** @import { Filming } from "./filming.js" */

/**
 * The two faces of the call, with the camera's controls under them.
 * @param {Session} session
 * @param {Filming} filming
 * @param {() => void} focusAnswer or the space bar would press the same button again
 * @param {AbortSignal} erased
 */
export function picture(session, filming, focusAnswer, erased) {
  const self = selfTile(session, filming, erased);
  const recording = h("p", { class: "name recording" });
  const unmeasured = h("p", { class: "name unmeasured" });
  const calibrating = h("p", { class: "name calibrating" }, t("video.calibrating"));
  filming.watch(() => {
    recording.hidden = !filming.isRecording;
    write(recording, t(filming.isUploadLate ? "video.recording.late" : "video.recording"));
    writeOrHide(unmeasured, troubleBadge(filming.camera));
    calibrating.hidden = !filming.isCalibrating;
  }, erased);
  // On a phone, focusing the answer would scroll the picture away.
  const afterwards = () => matchMedia("(hover: hover)").matches && focusAnswer();
  return h(
    "section",
    { class: "picture stack tight", "aria-label": t("video.call") },
    box(
      "call-screen",
      interviewer(session, erased),
      h("p", { class: "name" }, t("video.interviewer")),
      box("row badges", recording, calibrating, unmeasured),
      self,
    ),
    box(
      "row call-controls",
      cameraButton(filming, afterwards, erased),
      selfViewButton(self, afterwards),
    ),
    troubles(filming, afterwards, erased),
    measureSwitches(filming.camera, erased),
  );
}

/**
 * @param {Session} session
 * @param {Filming} filming
 * @param {AbortSignal} erased
 */
function selfTile(session, filming, erased) {
  const { element: video, close } = selfView(filming.camera);
  erased.addEventListener("abort", close);
  const absent = box(
    "absent",
    icon("camera-off"),
    h("span", { class: "unseen" }, t("video.camera.is_off")),
  );
  const element = box("self", video, absent, h("p", { class: "name" }, t("video.you")));
  filming.watch(() => {
    absent.hidden = Boolean(filming.camera.stream);
    element.classList.toggle("talking", session.call?.floor === "hearing");
  }, erased);
  return element;
}
