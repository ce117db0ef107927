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

/** @param {() => void} onLanguage */
export function masthead(onLanguage) {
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
        link(routes.setup, t("nav.practice")),
        link("#/concepts", t("nav.concepts")),
        link("#/drills", t("nav.drills")),
        link(routes.history, t("nav.history")),
        user.role !== "learner" && link("#/classes", t("nav.classes")),
      ),
    user && link("#/account", t("nav.account")),
    button(h("span", { lang: other }, t("nav.other_language")), onLanguage, {
      look: "quiet",
      id: "language",
    }),
    themeSwitch(),
  ];
}

/**
 * @param {string} href
 * @param {string} label
 */
function link(href, label) {
  const current = (location.hash || routes.setup) === href ? "page" : null;
  return h("a", { class: "button quiet", href, "aria-current": current }, label);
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
