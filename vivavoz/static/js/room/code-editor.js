import { t } from "../i18n.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @import { Session } from "./session.js" */

const INDENT = "    ";

/**
 * Tab indents only once the candidate is writing here, and Escape gives the key back.
 * @param {Session} session
 * @param {AbortSignal} erased
 */
export function codeEditor(session, erased) {
  const editor = h("textarea", {
    class: "code",
    rows: 10,
    maxlength: session.format.maxChars,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
  });
  const element = field(t("code"), editor, t("code.hint"));
  let writing = false;

  /**
   * @param {KeyboardEvent} event
   * @param {string} text
   */
  function insertInstead(event, text) {
    event.preventDefault();
    document.execCommand("insertText", false, text); // the one way that keeps undo working
  }

  editor.onpointerdown = () => (writing = true);
  editor.onblur = () => (writing = false);
  editor.oninput = () => {
    writing = true;
    session.editCode(editor.value);
  };
  editor.onkeydown = (event) => {
    if (event.key === "Escape") writing = false;
    else if (event.key === "Tab" && writing && !event.shiftKey) insertInstead(event, INDENT);
    else if (event.key === "Enter" && !event.isComposing) {
      const line = editor.value.slice(0, editor.selectionStart).split("\n").at(-1) ?? "";
      insertInstead(event, `\n${line.slice(0, line.length - line.trimStart().length)}`);
    }
  };
  session.watch(() => {
    element.hidden = !session.question.takesCode;
    if (editor.value !== session.draft.code) editor.value = session.draft.code;
  }, erased);
  return element;
}
