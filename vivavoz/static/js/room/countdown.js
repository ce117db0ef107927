import { clock, t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { h, write } from "../ui/dom.js";
import { every } from "../ui/timer.js";
import { answerTime } from "./clocks.js";
import { timeOut } from "./hand-in.js";

/** @import { Session } from "./session.js" */

const TICK_MS = 100;
const LOW_S = 10;
const HAND_IN_S = 0.7; // before a call cuts the turn, which would drop what was typed

/**
 * The time left for this answer. What is being typed is handed in as it runs out.
 * @param {Session} session
 * @param {AbortSignal} erased
 */
export function countdown(session, erased) {
  const digits = h("strong");
  const bar = h("span");
  const element = h(
    "div",
    { role: "timer" },
    h("span", { class: "unseen" }, t("room.answer_time")),
    h("span", { class: "fuse" }, bar),
    digits,
  );
  let before = Infinity;
  let turn = 0;

  function tick() {
    const time = answerTime(session);
    element.hidden = !time;
    if (!time) return;
    const { limitS, remainingS } = time;
    const lowS = Math.min(LOW_S, limitS / 3);
    write(digits, clock(Math.ceil(remainingS)));
    bar.style.width = `${(100 * remainingS) / limitS}%`;
    element.className = `countdown ${remainingS <= lowS ? "maize" : "indigo"}`;

    if (session.question.turn !== turn) before = Infinity;
    turn = session.question.turn;
    const passed = (/** @type {number} */ markS) => remainingS <= markS && before > markS;
    // A screen reader's voice would end up in a spoken answer.
    if (session.typing && passed(lowS)) {
      announce(t("room.answer_time.low", { seconds: Math.ceil(remainingS) }));
    }
    if (session.typing && passed(HAND_IN_S)) void session.attempt(() => timeOut(session));
    if (passed(0)) session.changed();
    before = remainingS;
  }

  every(TICK_MS, tick, erased);
  return element;
}
