import { ApiError } from "../http.js";
import { t, tOr } from "../i18n.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {"indigo" | "maize" | "chilca" | "cochineal" | "undyed"} dye
 * @param {Child[]} content
 */
export function notice(dye, ...content) {
  return h(
    "div",
    { class: `notice ${dye}` },
    icon(dye === "cochineal" ? "alert" : dye === "chilca" ? "check" : "info"),
    h("div", { class: "stack tight" }, ...content),
  );
}

/**
 * A notice that a screen reader reads out at once.
 * @param {Child[]} content
 */
export function alarm(...content) {
  const element = notice("cochineal", ...content);
  element.setAttribute("role", "alert");
  return element;
}

/**
 * What went wrong, in the user's language when the cause is a known one.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof ApiError) return tOr(`error.${error.code}`, error.message);
  console.error(error);
  return t("error.internal");
}

/**
 * A screen with nothing to show but a message and a way on.
 * @param {string} title
 * @param {string} text
 * @param {Child[]} actions
 */
export function placeholder(title, text, ...actions) {
  return h(
    "div",
    { class: "placeholder stack" },
    logo(56),
    h("h1", {}, title),
    h("p", { class: "lede" }, text),
    h("div", { class: "row" }, ...actions),
  );
}

/** @param {string} text */
export function loading(text) {
  return h(
    "div",
    { class: "placeholder loading stack", role: "status" },
    logo(56),
    h("p", { class: "lede" }, text),
  );
}

/** @param {number} size */
export function logo(size) {
  return h("img", { src: "logo.svg", alt: "", width: size, height: size });
}
