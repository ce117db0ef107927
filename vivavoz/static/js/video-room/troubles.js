import { cameraNotice, partialNotice } from "../camera/notices.js";
import { t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { box } from "../ui/parts.js";

/**
 * Why the camera is not measuring or recording. Whoever has read it can put it away.
 * @param {import("./filming.js").Filming} filming
 * @param {() => void} afterwards
 * @param {AbortSignal} erased
 */
export function troubles(filming, afterwards, erased) {
  const element = box("troubles stack tight");
  const announced = new Set();
  const dismissed = new Set();
  let shown = "";

  /** @param {string} line */
  function dismiss(line) {
    dismissed.add(line);
    update();
    afterwards();
  }

  function update() {
    const { camera, recordingProblem } = filming;
    if (camera.state === "opening") dismissed.clear(); // they are trying again, and want to know
    const lines = [
      cameraNotice(camera.state) ?? partialNotice(camera),
      camera.state === "second_face" && filming.isRecording && t("video.second_face.recorded"),
      filming.isUploadLate && t("recording.late"),
      recordingProblem && t(`recording.problem.${recordingProblem}`),
    ].flatMap((line) => (line && !dismissed.has(line) ? [line] : []));
    if (String(lines) === shown) return;
    shown = String(lines);
    fill(
      element,
      lines.map((line) =>
        notice(
          "maize",
          h("p", {}, line),
          button(t("video.dismiss"), () => dismiss(line), { look: "quiet" }),
        ),
      ),
    );
    // Once each, since some come and go, and a screen reader would talk into every answer.
    for (const line of lines.filter((each) => !announced.has(each))) {
      announced.add(line);
      announce(line);
    }
  }

  filming.watch(update, erased);
  return element;
}

/**
 * The same in a few words, which stay on the picture for as long as they hold.
 * @param {import("../camera/camera.js").Camera} camera
 */
export function troubleBadge({ state, dropped, failed, measures }) {
  if (!measures.length || state === "off" || state === "opening" || state === "loading")
    return null;
  if (state === "ready") return dropped.length + failed.length ? t("video.unmeasured.some") : null;
  const hasNoPicture =
    state === "denied" || state === "missing" || state === "busy" || state === "unplugged";
  return t(`video.unmeasured.${hasNoPicture ? "no_picture" : state}`);
}
