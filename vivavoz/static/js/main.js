import account from "./account/screens.js";
import drills from "./drills/screens.js";
import gates from "./gates/screens.js";
import phone from "./phone/screens.js";
import { historyScreen } from "./history/screen.js";
import { ApiError, hasCode } from "./http.js";
import { language, switchLanguage, t } from "./i18n.js";
import { masthead } from "./masthead.js";
import { reportScreen } from "./report/screen.js";
import { interviewScreen } from "./room/screen.js";
import { routes } from "./routes.js";
import { setupScreen } from "./setup/screen.js";
import { button } from "./ui/controls.js";
import { fill, h, refill } from "./ui/dom.js";
import { explain, loading, placeholder } from "./ui/notices.js";

/** @import { Screen, View } from "./routes.js" */

/** @type {Map<string, Screen>} */
const SCREENS = new Map([
  ["", setupScreen],
  ["interview", interviewScreen],
  ["report", reportScreen],
  ["history", historyScreen],
  ...Object.entries({ ...gates, ...drills, ...phone, ...account }),
]);

const header = /** @type {HTMLElement} */ (document.getElementById("masthead"));
const main = /** @type {HTMLElement} */ (document.getElementById("screen"));

let visit = new AbortController();
let drawing = new AbortController();
/** @type {View} */
let view;

async function navigate() {
  visit.abort();
  visit = new AbortController();
  const left = visit.signal;
  const [, name = "", id = ""] = location.hash.split("/");

  /** @param {View} next */
  function show(next) {
    if (left.aborted) return;
    view = next;
    draw();
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  }

  show(() => loading(t("loading")));
  try {
    const screen = SCREENS.get(name);
    if (!screen) throw new ApiError("not_found");
    await screen({ id, left, show });
  } catch (error) {
    show(() => failure(error));
  }
}

function draw() {
  drawing.abort();
  drawing = new AbortController();
  document.documentElement.lang = language;
  refill(header, masthead(onLanguage));
  fill(main, view(drawing.signal));
  const heading = main.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  document.title = heading ? `${heading.textContent} · Vivavoz` : "Vivavoz";
}

function onLanguage() {
  switchLanguage();
  draw();
}

/** @param {unknown} error */
function failure(error) {
  const isMissing = hasCode(error, "not_found");
  return placeholder(
    t("failure.title"),
    explain(error),
    !isMissing && button(t("retry"), navigate, { look: "primary" }),
    h("a", { class: "button", href: routes.setup }, t("failure.home")),
  );
}

addEventListener("hashchange", navigate);
void navigate();
