// Pieces that several of the classes' pages show.

import { backLink, ORAL_DYES } from "../gates/parts.js";
import { dateTime, number, t } from "../i18n.js";
import { field, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { faultNotice } from "./faults.js";
import { routes } from "./routes.js";

/** @import { Locale, Result } from "../gates/types.js" */
/** @import { Attribute, Child } from "../ui/dom.js" */
/** @import { Tab } from "./routes.js" */
/** @import { Assignment, Class, Kind } from "./types.js" */

export const GATES = /** @type {const} */ (["quick_check", "defense", "socratic", "teach"]);
export const RESULTS = /** @type {const} */ (["pass", "retry", "fail"]);
export const NAME = { required: true, maxlength: 200, pattern: ".*\\S.*" };
export const REASON_CHARS = 2000;

const TABS = /** @type {const} */ (["assignments", "students", "review", "grades", "overview"]);
const LOCALES = /** @type {const} */ (["es-AR", "es-PE", "en"]);
const WINDOW_DYES = { upcoming: "indigo", open: "chilca", closed: "undyed" };

/** @type {(look: string, ...children: Child[]) => HTMLElement} */
export const box = (look, ...children) => h("div", { class: look }, ...children);

/** @type {(...facts: (string | false | null)[]) => HTMLElement} */
export const hint = (...facts) => h("p", { class: "hint" }, facts.filter(Boolean).join(" · "));

/** @type {(dye: string, text: string) => HTMLElement} */
export const tag = (dye, text) => h("span", { class: `tag ${dye}` }, text);

/** @type {(href: string, label: Child, look?: string) => HTMLElement} */
export const linkButton = (href, label, look = "") =>
  h("a", { class: `button ${look}`, href }, label);

/**
 * A label that tells a screen reader which of many rows it acts on.
 * @type {(label: string, subject: string) => (string | HTMLElement)[]}
 */
export const named = (label, subject) => [label, h("span", { class: "unseen" }, ` ${subject}`)];

/** @type {(text: string, ...ways: Child[]) => HTMLElement} */
export const empty = (text, ...ways) =>
  box("nothing stack", h("p", { class: "lede" }, text), box("row", ...ways));

/** @type {(kind: Kind) => string} */
export const kindName = (kind) => t(kind === "drill" ? "class.drill" : `gate.${kind}`);

/** @type {(result: Result) => HTMLElement} */
export const resultTag = (result) => tag(ORAL_DYES[result], t(`gate.oral.${result}`));

/** @type {(score: number | null) => string | false} */
export const outOf100 = (score) => score !== null && `${number(score, 1)} / 100`;

/**
 * The top of a page. A student's page keeps its way back, which `backLink` would hide there.
 * @param {[href: string, label: string] | null} back
 * @param {string} title
 * @param {Child[]} below
 */
export function pageHeading(back, title, ...below) {
  const way = back && backLink(...back);
  way?.classList.remove("beyond");
  return box("stack tight", way, h("h1", { id: "title", tabindex: -1 }, title), ...below);
}

/**
 * @param {Class} group
 * @param {Tab} current
 */
export function classHeading({ class_id, name }, current) {
  const tabs = TABS.map((tab) =>
    h(
      "a",
      { href: routes.class(class_id, tab), "aria-current": tab === current ? "page" : null },
      t(`class.tab.${tab}`),
    ),
  );
  const nav = h("nav", { class: "tabs", "aria-label": t("class.tabs") }, tabs);
  return pageHeading([routes.classes, t("class.classes")], name, nav);
}

/** @param {Class} group */
export function unassigned({ class_id }) {
  const assign = linkButton(routes.class(class_id, "assign"), t("class.assign"), "primary");
  return empty(t("class.assignments.empty"), assign);
}

/** @param {Assignment} assignment */
export function assignmentHeading({ title, kind, window, opens_at, closes_at }) {
  return box(
    "stack tight",
    box("row spread", h("h2", {}, title), tag(WINDOW_DYES[window], t(`class.window.${window}`))),
    hint(
      kindName(kind),
      opens_at && t("class.from", { date: dateTime(opens_at) }),
      closes_at && t("class.until", { date: dateTime(closes_at) }),
    ),
  );
}

/** @param {Class} group */
export function localNotice({ links_local_only }) {
  return (
    links_local_only &&
    notice(
      "maize",
      h("strong", {}, t("class.local")),
      h("p", {}, t("class.local.text")),
      h("p", {}, t("class.local.fix")),
    )
  );
}

/**
 * An input that keeps `state[key]`, so that a change of language loses nothing.
 * @param {Record<string, any>} state
 * @param {string | number} key
 * @param {Record<string, Attribute>} attributes with `rows`, it is a text area
 */
export function bound(state, key, attributes = {}) {
  const input = attributes.rows
    ? h("textarea", attributes)
    : h("input", { type: "text", autocomplete: "off", ...attributes });
  input.value = state[key] ?? "";
  input.oninput = () => (state[key] = input.value);
  return input;
}

/**
 * @param {{ language: Locale }} state
 * @param {() => unknown} [onChange]
 */
export function localeField(state, onChange) {
  const choose = (/** @type {Locale} */ locale) => {
    state.language = locale;
    onChange?.();
  };
  const menu = select(LOCALES, (each) => t(`locale.${each}`), state.language, choose);
  return field(t("gate.locale"), menu);
}

/**
 * A button that chooses a file, which may also be dropped on it.
 * @param {{ label: string, help: string, accept: string }} words
 * @param {(file: File) => unknown} onFile
 */
export function dropZone({ label, help, accept }, onFile) {
  const input = h("input", { type: "file", class: "unseen", accept, "aria-describedby": "help" });
  const zone = box(
    "drop-zone waiting stack tight",
    h("label", { class: "button" }, input, icon("file"), label),
    h("p", { class: "hint", id: "help" }, help),
  );
  input.onchange = () => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = ""; // so that the same file, once mended, can be chosen again
  };
  zone.ondragover = (event) => event.preventDefault();
  zone.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) onFile(event.dataTransfer.files[0]);
  };
  return zone;
}

/** A place for a fault, and a wrapper for the actions whose faults go there. */
export function faultPlace() {
  const fault = box("stack");
  /** @param {() => Promise<unknown>} action */
  const told = (action) => async () => {
    fill(fault);
    await action().catch((error) => {
      fill(fault, faultNotice(error)).scrollIntoView({ block: "nearest" });
    });
  };
  return { fault, told };
}

/**
 * @param {string} name
 * @param {string} consequence
 * @param {() => Promise<unknown>} action
 */
export function confirmErasure(name, consequence, action) {
  const [title, confirm] = [t("class.erase.title", { name }), t("account.erase.confirm")];
  return openDialog({ title, content: h("p", {}, consequence), confirm, action });
}
