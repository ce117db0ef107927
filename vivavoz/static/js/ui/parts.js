// The small pieces that every page is made of.

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @type {(look: string, ...children: Child[]) => HTMLElement} */
export const box = (look, ...children) => h("div", { class: look }, ...children);

/** @type {(...all: (string | false | null | undefined | 0)[]) => string} */
export const facts = (...all) => all.filter(Boolean).join(" · ");

/** @type {(...all: Parameters<typeof facts>) => HTMLElement} */
export const hint = (...all) => h("p", { class: "hint" }, facts(...all));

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

/** @type {(badge: Child, ...lines: Child[]) => HTMLElement} */
export const headline = (badge, ...lines) => box("headline", box("stack tight", ...lines), badge);

/** @type {(dye: string, label: string, ...content: Child[]) => HTMLElement} */
export const remark = (dye, label, ...content) =>
  box(`remark ${dye}`, h("p", { class: "eyebrow" }, label), ...content);
