import { cameraCheck } from "../camera/check.js";
import { t } from "../i18n.js";
import { notice } from "../ui/notices.js";
import { box } from "../ui/parts.js";
import { h, write } from "../ui/dom.js";
import { cameraButton } from "./controls.js";
import { Filming } from "./filming.js";
import { picture } from "./picture.js";

/** @import { Panels } from "../room/room.js" */
/** @import { Session } from "../room/session.js" */
/** @import { Interview } from "../types.js" */

/**
 * What a video interview adds to the room.
 * @param {Session<Interview>} session
 * @param {AbortSignal} left
 * @returns {Panels<Interview>}
 */
export function videoPanels(session, left) {
  const filming = new Filming(session, left);
  return {
    entering: (place) => filming.enter(place),
    check: (erased) => check(filming, session.state.config.video_consent, erased),
    picture: (_, focusAnswer, erased) => picture(session, filming, focusAnswer, erased),
  };
}

/**
 * @param {Filming} filming
 * @param {boolean} isKept
 * @param {AbortSignal} erased
 */
function check(filming, isKept, erased) {
  const { element, close } = cameraCheck(filming.camera);
  erased.addEventListener("abort", close);
  const turnOff = cameraButton(filming, () => {}, erased);
  const keeping = h("p");
  filming.watch(() => {
    const isOn = Boolean(filming.camera.stream);
    turnOff.hidden = !isOn;
    write(keeping, t(!isKept ? "video.not_kept" : isOn ? "video.kept" : "video.kept.off"));
  }, erased);
  return box(
    "card stack",
    element,
    notice(isKept ? "maize" : "indigo", keeping),
    box("row", turnOff),
  );
}
