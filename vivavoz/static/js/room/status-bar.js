import { clock, t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, write } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { box } from "../ui/parts.js";
import { every } from "../ui/timer.js";
import { sessionLeftS } from "./clocks.js";
import { finish } from "./hand-in.js";

/** @import { Session } from "./session.js" */

const LOW_S = 120;

/**
 * @param {Session} session
 * @param {AbortSignal} erased
 */
export function statusBar(session, erased) {
  const { title, steps, clock: total } = session.scene;
  const { wording } = session.format;
  const knots = Array.from({ length: steps }, () => h("span"));
  session.watch(() => {
    const open = session.scene.question ? session.question.step - 1 : knots.length;
    knots.forEach(
      (knot, index) => (knot.className = index < open ? "past" : index === open ? "open" : ""),
    );
  }, erased);

  const end = () =>
    session.holdFor(
      openDialog({
        title: t(wording.endTitle),
        content: h("p", {}, t(wording.endText)),
        confirm: t(wording.endConfirm),
        action: () => finish(session),
      }),
    );
  return box(
    "status-bar",
    h("h1", {}, title),
    h("div", { class: "progress", "aria-hidden": true }, knots),
    total && timer(session, erased),
    button(t(wording.end), end, { look: "quiet" }),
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
  let before = sessionLeftS(session);

  function tick() {
    const now = sessionLeftS(session);
    write(digits, clock(now));
    element.className = `tag ${now <= LOW_S ? "maize" : "undyed"}`;
    // A screen reader's voice would end up in a spoken answer.
    if (now <= LOW_S && before > LOW_S && session.typing) announce(t("room.time_low"));
    if (now === 0 && before > 0) session.changed();
    before = now;
  }

  every(500, tick, erased);
  return element;
}
