// Pieces that several of the pages of gates and classes show.

import { dateTime, t } from "../i18n.js";
import { button, field, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, write } from "../ui/dom.js";
import { faultPlace, filePicker, onSubmit } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { box, facts, tag } from "../ui/parts.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Locale, Rung } from "./types.js" */

export const REASON_CHARS = 2000;

/** @satisfies {Record<Rung["oral"], string>} */
export const ORAL_DYES = {
  none: "undyed",
  questioning: "indigo",
  stopped: "indigo",
  pending: "indigo",
  pass: "chilca",
  retry: "maize",
  fail: "cochineal",
};

/** @type {(text: string) => HTMLElement} */
export const lede = (text) => h("p", { class: "lede" }, text);

/**
 * @param {[href: string, label: string] | null} back
 * @param {string} title
 * @param {Child[]} below
 */
export function pageHeading(back, title, ...below) {
  return box(
    "stack tight",
    back &&
      h("a", { class: "back screen-only", id: "back", href: back[0] }, icon("arrow"), back[1]),
    h("h1", { id: "title", tabindex: -1 }, title),
    ...below,
  );
}

/** @type {typeof filePicker} */
export const dropZone = (words, onFile) =>
  filePicker({ ...words, look: "drop-zone waiting stack tight" }, onFile);

/** @param {Rung["oral"]} oral */
export function oralTag(oral, provisional = false) {
  return tag(ORAL_DYES[oral], facts(t(`gate.oral.${oral}`), provisional && t("provisional")));
}

/** @param {string | null} iso */
export function isAhead(iso) {
  return iso !== null && new Date(iso) > new Date();
}

/**
 * What stands between the student and the next attempt, if anything does.
 * @param {{ mustReread: boolean, section: string | null, opensAt: string | null }} wait
 * @param {() => Promise<unknown>} markRead
 */
export function waitNotice({ mustReread, section, opensAt }, markRead) {
  const opens = opensAt && isAhead(opensAt) && t("gate.opens", { date: dateTime(opensAt) });
  if (!mustReread) return opens && notice("undyed", opens);
  const { fault, told } = faultPlace();
  const done = button(t("gate.reread.done"), told(markRead), { icon: "check" });
  return notice(
    "maize",
    h("p", {}, section ? t("gate.reread", { section }) : t("gate.reread.any")),
    opens && h("p", {}, opens),
    box("row screen-only", done),
    fault,
  );
}

/** @type {(locales: readonly Locale[], chosen: Locale | undefined, choose: (locale: Locale) => void) => HTMLElement} */
export const localeMenu = (locales, chosen, choose) =>
  select(locales, (each) => t(`locale.${each}`), chosen, choose);

/** @param {(reason: string) => Promise<unknown>} send */
export function appealDialog(send) {
  const reason = h("textarea", { rows: 5, required: true, maxlength: REASON_CHARS });
  return openDialog({
    title: t("gate.appeal"),
    content: field(t("gate.appeal.label"), reason, t("gate.appeal.hint")),
    confirm: t("gate.appeal.send"),
    action: () => send(reason.value),
  });
}

/**
 * A form whose action may take a while. If it fails, the form says why and keeps its values.
 * @param {{ name: string, submit: string, busy: string }} words
 * @param {() => Promise<unknown>} action
 * @param {Child[]} fields
 */
export function actionForm({ name, submit, busy }, action, ...fields) {
  const { fault, told } = faultPlace();
  const label = h("span", {}, submit);
  const send = h("button", { class: "button primary" }, label, icon("arrow"));
  const form = h("form", { class: "card stack", "aria-label": name }, ...fields, fault, send);
  form.oninput = () => fill(fault);
  return onSubmit(form, send, async () => {
    write(label, busy);
    await told(action)();
    write(label, submit);
  });
}
