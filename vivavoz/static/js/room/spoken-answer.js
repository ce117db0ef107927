import { t } from "../i18n.js";
import { button, setAvailable } from "../ui/controls.js";
import { h, write } from "../ui/dom.js";
import { box } from "../ui/parts.js";
import { submitSpoken } from "./hand-in.js";

/** @import { Session } from "./session.js" */

const OWNS_SPACE = "button, input, select, summary, textarea, dialog";

/**
 * The growing transcript, and "I'm done".
 * @param {Session} session
 * @param {AbortSignal} erased
 */
export function spokenAnswer(session, erased) {
  const words = h("div", {
    class: "transcript",
    role: "group",
    tabindex: 0,
    lang: session.scene.language,
    "aria-label": t("room.transcript"),
  });
  const done = button(
    [t("room.done"), h("kbd", { "aria-hidden": true }, t("room.space"))],
    () => session.attempt(() => submitSpoken(session)),
    {
      look: "primary cochineal",
      icon: "check",
    },
  );
  pressOnSpace(done, () => !session.typing, erased);
  const hint = h("p", { class: "hint" });
  const element = box("spoken stack", words, box("row actions", done, hint));
  words.dataset.empty = t("room.transcript.empty");

  session.watch(() => {
    const { call, question, options } = session;
    const isManual = options.patience === "manual" || question.takesCode;
    const wasAtEnd = words.scrollHeight - words.scrollTop - words.clientHeight < 8;
    element.hidden = session.typing;
    write(words, call?.transcript ?? "");
    if (wasAtEnd) words.scrollTop = words.scrollHeight;
    write(
      hint,
      t(isManual ? "room.done.manual" : call?.isPaused ? "room.done.paused" : "room.done.hint"),
    );
    const isHeard = call?.line === "live" && !call.isFaltering;
    // It keeps its room, so that the buttons under it do not move.
    hint.style.visibility = isHeard && (isManual || call.floor !== "speaking") ? "" : "hidden";
    setAvailable(done, call?.line === "live" && Boolean(session.scene.question));
  }, erased);

  return { element, focus: () => done.focus() };
}

/**
 * @param {HTMLElement} done
 * @param {() => boolean} isSpeaking
 * @param {AbortSignal} erased
 */
export function pressOnSpace(done, isSpeaking, erased) {
  done.setAttribute("aria-keyshortcuts", "Space");
  addEventListener(
    "keydown",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      if (event.key !== " " || !isSpeaking() || target.closest(OWNS_SPACE)) return;
      event.preventDefault();
      if (!event.repeat) done.click();
    },
    { signal: erased },
  );
}
