import { recall, remember } from "./storage.js";
import en from "./strings/all-en.js";
import es from "./strings/all-es.js";

/** @typedef {keyof typeof es} Key */

const STRINGS = { es, en };
const FORMATS = { es: "es-PE", en: "en" };

export let language = recall("language") ?? browserLanguage();

/** The first of the browser's languages that the page speaks. */
function browserLanguage() {
  const known = navigator.languages.find((each) => /^(es|en)\b/.test(each));
  return known?.startsWith("en") ? "en" : "es";
}

export function switchLanguage() {
  language = language === "es" ? "en" : "es";
  remember("language", language);
}

/**
 * A string in the user's language, with its {blanks} filled.
 * @param {Key} key
 * @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  return STRINGS[language][key].replace(/{(\w+)}/g, (_, name) => String(values[name]));
}

/**
 * The string for a code from the server, which may know codes that this client does not.
 * @param {string} key
 * @param {string} original the server's own words, which the string may quote as {original}
 */
export function tOr(key, original) {
  return Object.hasOwn(es, key) ? t(/** @type {Key} */ (key), { original }) : original;
}

/** @param {number | null | undefined} value */
export function number(value, maximumFractionDigits = 0) {
  return value?.toLocaleString(FORMATS[language], { maximumFractionDigits }) ?? "—";
}

/** @param {number} change */
export function signed(change) {
  return change
    .toLocaleString(FORMATS[language], { maximumFractionDigits: 0, signDisplay: "exceptZero" })
    .replace("-", "−");
}

/** @param {number} seconds */
export function clock(seconds) {
  const whole = Math.max(0, Math.round(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {string} iso */
export function dateTime(iso) {
  return new Date(iso)
    .toLocaleString(FORMATS[language], { dateStyle: "medium", timeStyle: "short" })
    .replace(". m.", ".\u00a0m."); // or a narrow line breaks inside "p. m."
}

/** @param {string} iso */
export function day(iso) {
  return new Date(iso).toLocaleDateString(FORMATS[language], { day: "numeric", month: "short" });
}

/**
 * For moments in order. One on the same day as the one before it is told by its time.
 * @param {string[]} isos
 */
export function dayLabels(isos) {
  return isos.map((iso, index) =>
    index && day(iso) === day(isos[index - 1])
      ? new Date(iso).toLocaleTimeString(FORMATS[language], {
          timeStyle: "short",
          hourCycle: "h23",
        })
      : day(iso),
  );
}
