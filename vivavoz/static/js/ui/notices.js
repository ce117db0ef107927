import { ApiError } from "../http.js";
import { language, t, tOr } from "../i18n.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { box } from "./parts.js";

/** @import { Child } from "./dom.js" */

/** Errors whose message says which field or question is at fault. */
const NAMES_THE_CAUSE = ["invalid_request", "bad_file", "bad_set", "question_id_reused"];

/**
 * @param {"indigo" | "maize" | "chilca" | "cochineal" | "undyed"} dye
 * @param {Child[]} content
 */
export function notice(dye, ...content) {
  return box(
    `notice ${dye}`,
    icon(dye === "cochineal" ? "alert" : dye === "chilca" ? "check" : "info"),
    box("stack tight", ...content),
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
 * What went wrong, in the user's language.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof ApiError) return tOr(`error.${error.code}`, t("error.refused"));
  console.error(error);
  return t("error.internal");
}

/** @param {unknown} error */
export function faultAlarm(error) {
  const saysMore =
    error instanceof ApiError &&
    (NAMES_THE_CAUSE.includes(error.code) || !tOr(`error.${error.code}`, ""));
  return alarm(h("p", {}, explain(error)), saysMore && serverWords(error.message));
}

/**
 * The server speaks English, so on a Spanish page its own words start folded away.
 * @param {string[]} lines
 */
export function serverWords(...lines) {
  return h(
    "details",
    { class: "server-words", open: language === "en" },
    h("summary", {}, t("server_words")),
    h(
      "div",
      { class: "stack tight", lang: "en" },
      lines.map((line) => h("p", {}, line)),
    ),
  );
}

/**
 * A screen with nothing to show but a message and a way on.
 * @param {string} title
 * @param {string} text
 * @param {Child[]} actions
 */
export function placeholder(title, text, ...actions) {
  return box(
    "placeholder stack",
    logo(56),
    h("h1", {}, title),
    h("p", { class: "lede" }, text),
    box("row", ...actions),
  );
}

/** @param {string} text */
export function loading(text) {
  return h(
    "div",
    { class: "placeholder loading stack", role: "status" },
    logo(56),
    h("h1", { class: "lede" }, text),
  );
}

/** @param {number} size */
export function logo(size) {
  return h("img", { src: "logo.svg", alt: "", width: size, height: size });
}
