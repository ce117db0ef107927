// Pieces that several of the gates' pages show.

import { dateTime, t } from "../i18n.js";
import { button, whileBusy } from "../ui/controls.js";
import { fill, h, write } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { alarm, explain, notice } from "../ui/notices.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Rung } from "./types.js" */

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

/**
 * @param {string} href
 * @param {string} label
 */
export function backLink(href, label) {
  return h("a", { class: "back beyond screen-only", id: "back", href }, icon("arrow"), label);
}

/** @param {Rung["oral"]} oral */
export function oralTag(oral, provisional = false) {
  const words = [t(`gate.oral.${oral}`), provisional && t("provisional")];
  return h("span", { class: `tag ${ORAL_DYES[oral]}` }, words.filter(Boolean).join(" · "));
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
  const fault = h("div", { class: "stack" });
  const done = button(
    t("gate.reread.done"),
    () => markRead().catch((error) => fill(fault, alarm(explain(error)))),
    { icon: "check" },
  );
  return notice(
    "maize",
    h("p", {}, section ? t("gate.reread", { section }) : t("gate.reread.any")),
    opens && h("p", {}, opens),
    h("div", { class: "row screen-only" }, done),
    fault,
  );
}

/**
 * A form whose action may take a while. If it fails, the form says why and keeps its values.
 * @param {{ name: string, submit: string, busy: string }} words
 * @param {() => Promise<unknown>} action
 * @param {Child[]} fields
 */
export function actionForm({ name, submit, busy }, action, ...fields) {
  const fault = h("div", { class: "stack" });
  const label = h("span", {}, submit);
  const send = h("button", { class: "button primary" }, label, icon("arrow"));
  const form = h("form", { class: "card stack", "aria-label": name }, ...fields, fault, send);
  form.oninput = () => fill(fault);
  form.onsubmit = (event) => {
    event.preventDefault();
    void whileBusy(send, async () => {
      write(label, busy);
      await action().catch((error) => fill(fault, alarm(explain(error))));
      write(label, submit);
    });
  };
  return form;
}
