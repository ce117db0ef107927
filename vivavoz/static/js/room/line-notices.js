import { hasCode } from "../http.js";
import { t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain, notice } from "../ui/notices.js";
import { box } from "../ui/parts.js";
import { answerTime, sessionLeftS } from "./clocks.js";
import { finish } from "./hand-in.js";

/** @import { Session } from "./session.js" */

/**
 * Whatever stands between the candidate and the next answer: a queue, a lost line, a fault.
 * @param {Session} session
 * @param {() => void} checkSound
 * @param {AbortSignal} erased
 */
export function lineNotices(session, checkSound, erased) {
  const element = box("stack");
  const reconnect = button(t("line.continue_here"), checkSound);
  const { wording } = session.format;
  const leave = button(t(wording.result), () => session.leave());
  const end = button(t(wording.result), () => session.attempt(() => finish(session)));

  /** @returns {{ dye: "indigo" | "maize" | "cochineal", text: string, way?: Element } | null} */
  function current() {
    const { call, fault } = session;
    if (call?.line === "closed") {
      return { dye: "cochineal", text: fault ? explain(fault) : t("line.closed"), way: reconnect };
    }
    if (call?.line === "reconnecting") return { dye: "maize", text: t("line.reconnecting") };
    if (call?.isFaltering) return { dye: "maize", text: t("line.faltering") };
    if (call?.line === "queued") {
      return { dye: "indigo", text: t("line.queued", { position: call.queuePosition }) };
    }
    if (session.draft.isCarried && session.typing && session.scene.question && !fault) {
      return { dye: "maize", text: t("room.carried") };
    }
    if (session.hasLostItsQuestion) {
      return { dye: "maize", text: t("room.unsent"), way: leave };
    }
    const isOver = hasCode(fault, "interview_over");
    if (fault) return { dye: "cochineal", text: explain(fault), way: isOver ? leave : undefined };
    if (session.typing && sessionLeftS(session) === 0) {
      return { dye: "maize", text: t("line.time_up"), way: end };
    }
    if (session.mayRunLate && answerTime(session)?.remainingS === 0) {
      return { dye: "maize", text: t("line.late") };
    }
    if (!session.scene.question) {
      return { dye: "indigo", text: t(wording.over), way: end };
    }
    return null;
  }

  let shown = "";
  session.watch(() => {
    const state = current();
    if ((state?.text ?? "") === shown) return;
    shown = state?.text ?? "";
    fill(element, state && notice(state.dye, h("p", {}, shown), box("row", state.way)));
    if (!state) return;
    announce(shown);
    element.scrollIntoView({ block: "nearest" });
  }, erased);
  return element;
}
