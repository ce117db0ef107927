import { clock, t } from "../i18n.js";
import { callSettings } from "../room/call-settings.js";
import { finish, submitSpoken } from "../room/hand-in.js";
import { jobPanels } from "../room/job.js";
import { lineNotices } from "../room/line-notices.js";
import { roomView } from "../room/room.js";
import { trouble } from "../room/sound-check.js";
import { SoundRig } from "../room/sound-rig.js";
import { pressOnSpace } from "../room/spoken-answer.js";
import { floorMeter } from "../room/stage.js";
import { button, setAvailable } from "../ui/controls.js";
import { fill, h, write } from "../ui/dom.js";
import { faultAlarm, logo } from "../ui/notices.js";
import { box, hint } from "../ui/parts.js";
import { every, pause } from "../ui/timer.js";
import { dialIn } from "./dial-in.js";

/** @import { Session } from "../room/session.js" */
/** @import { Visit } from "../routes.js" */
/** @import { Child } from "../ui/dom.js" */

const RING_EVERY_MS = 2500;
const RINGS = 8;
const SAVING_MS = 20_000;
const POLL_MS = 250;

/**
 * A job interview as a telephone call: it rings, it is all voice, and hanging up opens the report.
 * @param {Visit} visit
 * @param {Session} session
 */
export function callScreen({ left, show }, session) {
  const rig = new SoundRig(left);

  function ring() {
    session.hangUp();
    show((erased) => ringingView(session, rig, { answer, type }, erased));
    void rig.open();
  }

  async function answer() {
    if (rig.sound) await session.dial(rig.sound);
    if (left.aborted) return session.hangUp();
    const since = performance.now();
    show((erased) => callView(session, since, { ring, type }, erased));
  }

  function type() {
    if (session.call) session.setTyping(true);
    else rig.sound?.microphone.close();
    show((erased) => roomView(session, jobPanels, ring, erased));
  }

  ring();
}

/**
 * @param {Session} session
 * @param {SoundRig} rig
 * @param {{ answer: () => Promise<void>, type: () => void }} ways
 * @param {AbortSignal} erased
 */
function ringingView(session, rig, { answer, type }, erased) {
  const status = h("p", { class: "lede", role: "status" });
  const fault = box("stack");
  const pickUp = button(
    t("phone.answer"),
    () => answer().catch((error) => fill(fault, faultAlarm(error))),
    { look: "key chilca", icon: "phone" },
  );
  const handset = card(
    session,
    status,
    fault,
    box("keypad", pickUp),
    hint(t("phone.how")),
    button(t("check.type"), type, { look: "quiet", icon: "keyboard" }),
  );

  let rings = 0;
  const ringOnce = () => rig.status === "ready" && rings++ < RINGS && rig.sound?.speaker.ring();
  every(RING_EVERY_MS, ringOnce, erased);

  rig.watch(() => {
    const state = rig.status;
    const isBroken = state !== "opening" && state !== "ready";
    handset.classList.toggle("ringing", state === "ready");
    write(status, t(state === "opening" ? "check.allow" : "phone.incoming"));
    setAvailable(pickUp, state === "ready");
    fill(fault, isBroken && trouble(state, rig));
    if (!rings) ringOnce();
  }, erased);

  const byTelephone = dialIn(session.format.id, () => void session.refresh(), erased);
  byTelephone.addEventListener("click", () => (rings = RINGS));
  return box("phone stack loose", handset, byTelephone);
}

/**
 * @param {Session} session
 * @param {number} since
 * @param {{ ring: () => void, type: () => void }} ways
 * @param {AbortSignal} erased
 */
function callView(session, since, { ring, type }, erased) {
  const elapsed = h("p", { class: "lede", role: "timer" });
  const tick = () => write(elapsed, clock(Math.floor((performance.now() - since) / 1000)));
  every(500, tick, erased);

  const repeat = button(t("phone.repeat"), () => session.call?.send({ type: "repeat" }), {
    look: "key undyed",
    icon: "restart",
  });
  const hangUp = button(t("phone.hang_up"), () => session.attempt(() => endCall(session)), {
    look: "key cochineal hang-up",
    icon: "phone",
  });
  const done = button(t("phone.done"), () => void session.attempt(() => submitSpoken(session)), {
    look: "key undyed",
    icon: "check",
  });
  pressOnSpace(done, () => true, erased);
  session.watch(() => {
    for (const key of [repeat, done]) setAvailable(key, session.call?.line === "live");
  }, erased);

  return box(
    "phone stack",
    card(
      session,
      elapsed,
      lineNotices(session, ring, erased),
      floorMeter(session, erased),
      box("keypad", repeat, hangUp, done),
      button(t("check.type"), type, { look: "quiet", icon: "keyboard" }),
    ),
    callSettings(session),
  );
}

/**
 * The line goes dead at once. The server stops the clock when it has saved the last words.
 * @param {Session} session
 */
async function endCall(session) {
  session.hangUp();
  session.changed();
  const limit = AbortSignal.timeout(SAVING_MS);
  while (!limit.aborted && (await session.format.load()).clock_running) {
    await pause(POLL_MS);
  }
  await finish(session);
}

/**
 * @param {Session} session
 * @param {Element} status
 * @param {Child[]} content
 */
function card(session, status, ...content) {
  return h(
    "section",
    { class: "handset card stack loose" },
    box("portrait", logo(56)),
    box("stack tight", h("h1", {}, session.scene.title), status),
    ...content,
  );
}
