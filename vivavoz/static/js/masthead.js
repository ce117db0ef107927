import { me } from "./account/me.js";
import { isHeld } from "./http.js";
import { language, t } from "./i18n.js";
import { routes } from "./routes.js";
import { recall, remember } from "./storage.js";
import { button } from "./ui/controls.js";
import { h } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { logo } from "./ui/notices.js";

const root = document.documentElement;
root.dataset.theme = recall("theme") ?? "";

/** @typedef {"practice" | "drills" | "history" | "concepts" | "classes" | "account"} Section */

/**
 * @param {Section | undefined} current
 * @param {() => void} onLanguage
 */
export function masthead(current, onLanguage) {
  const link = (/** @type {Section} */ section, href = `#/${section}`) =>
    h(
      "a",
      { class: "button quiet", href, "aria-current": section === current ? "true" : null },
      t(`nav.${section}`),
    );
  const other = language === "es" ? "en" : "es";
  const user = isHeld() ? null : me;
  const brand = [logo(26), "Vivavoz"];
  return [
    user
      ? h("a", { class: "brand", href: routes.setup }, brand)
      : h("span", { class: "brand" }, brand),
    user &&
      h(
        "nav",
        {},
        link("practice", routes.setup),
        link("drills"),
        link("history"),
        link("concepts"),
        user.role !== "learner" && link("classes"),
      ),
    user && link("account"),
    button(h("span", { lang: other }, t("nav.other_language")), onLanguage, {
      look: "quiet",
      id: "language",
    }),
    themeSwitch(),
  ];
}

function themeSwitch() {
  const element = h(
    "button",
    { class: "button quiet", "aria-label": t("nav.dark"), "aria-pressed": isDark() },
    icon("theme"),
  );
  element.onclick = () => {
    const theme = isDark() ? "light" : "dark";
    root.dataset.theme = theme;
    remember("theme", theme);
    element.setAttribute("aria-pressed", String(isDark()));
  };
  return element;
}

function isDark() {
  const { theme } = root.dataset;
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}
