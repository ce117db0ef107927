import { clock, t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, write } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Session } from "./session.js" */

const LOW_S = 120;

/**
 * @param {Session} session
 * @param {AbortSignal} erased
 */
export function statusBar(session, erased) {
  const { config, total_questions } = session.interview;
  const knots = Array.from({ length: total_questions }, () => h("span"));
  session.watch(() => {
    const open = session.interview.question ? session.question.number - 1 : knots.length;
    knots.forEach(
      (knot, index) => (knot.className = index < open ? "past" : index === open ? "open" : ""),
    );
  }, erased);

  const end = () =>
    session.holdFor(
      openDialog({
        title: t("end.title"),
        content: h("p", {}, t("end.text")),
        confirm: t("end.confirm"),
        action: () => session.finish(),
      }),
    );
  return h(
    "div",
    { class: "status-bar" },
    h("h1", {}, t("room.title", { role: config.role })),
    h("div", { class: "progress", "aria-hidden": true }, knots),
    timer(session, erased),
    button(t("end"), end, { look: "quiet" }),
  );
}

/**
 * @param {Session} session
 * @param {AbortSignal} erased
 */
function timer(session, erased) {
  const digits = h("span");
  const element = h(
    "p",
    { role: "timer" },
    icon("clock"),
    h("span", { class: "unseen" }, t("room.time_left")),
    digits,
  );
  let before = session.remainingS;

  function tick() {
    const now = session.remainingS;
    write(digits, clock(now));
    element.className = `tag ${now <= LOW_S ? "maize" : "undyed"}`;
    // A screen reader's voice would end up in a spoken answer.
    if (now <= LOW_S && before > LOW_S && session.typing) announce(t("room.time_low"));
    if (now === 0 && before > 0) session.changed();
    before = now;
  }

  tick();
  const ticker = setInterval(tick, 500);
  erased.addEventListener("abort", () => clearInterval(ticker));
  return element;
}
