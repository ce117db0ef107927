import { t } from "../i18n.js";
import { button, field, freshId, select } from "../ui/controls.js";
import { fill, h, refill, write } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { box, hint } from "../ui/parts.js";
import { adviceList } from "./advice.js";
import { cameraNotice } from "./notices.js";
import { selfView } from "./self-view.js";
import { measureSwitches } from "./switches.js";

/** @import { Camera } from "./camera.js" */
/** @import { CameraState } from "./types.js" */

/** @type {CameraState[]} */
const LOOKING = ["ready", "covered", "no_face", "second_face"];
/** @type {CameraState[]} */
const CAN_OPEN = ["off", "denied", "missing", "busy", "unplugged", "slow", "unavailable"];

/**
 * How the person looks on camera and what to mend, the calibration, and the measures' switches.
 * @param {Camera} camera left open by `close`
 */
export function cameraCheck(camera) {
  const closed = new AbortController();
  const view = selfView(camera);
  const advice = adviceList();
  const calibration = calibrationPanel(camera);
  const title = h("h2", { id: freshId(), tabindex: -1 }, t("camera.title"));
  const status = h("div", { role: "status" });
  const label = h("span");
  const open = button(label, () => camera.open());
  const picker = box("stack");
  const found = box("stack", advice.element, calibration.element);
  const element = h(
    "section",
    { class: "camera-check stack", "aria-labelledby": title.id },
    box("stack tight", title, hint(t("camera.privacy"))),
    box("camera-panes", box("stack", view.element, picker, status, box("row", open)), found),
    measureSwitches(camera, closed.signal),
  );

  /** @type {Camera["onSight"]} */
  const onSight = ({ thumbnail, at }) => {
    if (thumbnail) advice.update(camera.observer.face, thumbnail, at);
    calibration.update();
  };
  camera.onSight = onSight;
  camera.watch(() => {
    const { state } = camera;
    if (element.dataset.state === state) return;
    element.dataset.state = state;
    const hadFocus = document.activeElement === open;
    view.element.hidden = !camera.stream;
    found.hidden = !LOOKING.includes(state);
    open.hidden = !CAN_OPEN.includes(state);
    picker.hidden = camera.devices.length < 2;
    refill(picker, !picker.hidden && cameraField(camera));
    write(label, t(state === "off" ? "camera.open" : "retry"));
    const trouble = cameraNotice(state);
    const isWaiting = state === "opening" || state === "loading";
    fill(status, trouble ? notice("maize", trouble) : isWaiting && hint(t(`camera.${state}`)));
    calibration.update();
    if (hadFocus && open.hidden) title.focus({ preventScroll: true });
  }, closed.signal);

  return {
    element,
    close() {
      closed.abort();
      view.close();
      if (camera.onSight === onSight) camera.onSight = null;
    },
  };
}

/** @param {Camera} camera */
function cameraField(camera) {
  const names = new Map(camera.devices.map((device) => [device.deviceId, device.label]));
  const list = select(
    [...names.keys()],
    (id) => names.get(id) || t("camera.device"),
    camera.deviceId ?? undefined,
    (id) => void camera.choose(id),
    { id: "camera" },
  );
  return field(t("camera.device"), list);
}

/** @param {Camera} camera */
function calibrationPanel(camera) {
  const label = h("span");
  const words = h("p", { role: "status" });
  const bar = h("progress", { max: 1, "aria-label": t("camera.calibration") });
  const begin = button(label, () => {
    camera.observer.calibrate();
    update();
  });
  const element = box("camera-calibration stack tight", words, bar, box("row", begin));

  function update() {
    const { baseline, calibration } = camera.observer;
    const step = calibration ? "running" : baseline ? "done" : "due";
    element.dataset.step = step;
    write(words, t(`camera.calibration.${step}`));
    write(label, t(step === "due" ? "camera.calibrate" : "camera.calibrate.again"));
    bar.hidden = !calibration;
    bar.value = calibration?.progress ?? 0;
  }

  return { element, update };
}
