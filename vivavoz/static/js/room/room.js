import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { codeEditor } from "./code-editor.js";
import { lineNotices } from "./line-notices.js";
import { sidebar } from "./sidebar.js";
import { spokenAnswer } from "./spoken-answer.js";
import { floorMeter, questionHeading } from "./stage.js";
import { statusBar } from "./status-bar.js";
import { toolbar } from "./toolbar.js";
import { typedAnswer } from "./typed-answer.js";

/** @import { Info } from "../types.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {Info} info
 * @param {() => void} checkSound
 * @param {AbortSignal} erased
 */
export function roomView(session, { limits }, checkSound, erased) {
  const typed = typedAnswer(session, limits.answer_chars, erased);
  const spoken = spokenAnswer(session, erased);
  const focusAnswer = () => (session.typing ? typed : spoken).focus();

  // What was focused may have just been hidden, as when the microphone is unplugged.
  let wasTyping = session.typing;
  session.watch(() => {
    if (session.typing !== wasTyping) focusAnswer();
    wasTyping = session.typing;
  }, erased);

  return h(
    "div",
    { class: "room" },
    statusBar(session, erased),
    h(
      "section",
      { class: "stage card stack", "aria-label": t("room.stage") },
      lineNotices(session, checkSound, erased),
      questionHeading(session, erased),
      floorMeter(session, erased),
      codeEditor(session, limits.answer_chars, erased),
      spoken.element,
      typed.element,
      toolbar(session, { checkSound, focusAnswer }, erased),
    ),
    sidebar(session, focusAnswer, erased),
  );
}
