import { request } from "../http.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { faultAlarm, notice } from "../ui/notices.js";
import { box, hint } from "../ui/parts.js";

/** @typedef {import("../schema/http.js").TelephoneCode} Code */

const POLL_MS = 2000;
const CODE_LIFE_MS = 10 * 60_000; // not `expires_at`, since this device's clock may be wrong

/**
 * The way to take a session by telephone. It stays hidden where the server takes no calls.
 * @param {string} id the session's
 * @param {() => void} onOver
 * @param {AbortSignal} erased
 */
export function dialIn(id, onOver, erased) {
  const news = h("div", { class: "stack", role: "status" });
  const way = box("row");
  const element = h(
    "section",
    { class: "dial-in card stack", hidden: true },
    h("h2", {}, t("phone.dial.title")),
    news,
    way,
  );
  let timer = 0;
  erased.addEventListener("abort", () => clearTimeout(timer));

  const status = () => request("GET /api/v1/sessions/{id}/telephone", { id }).catch(() => null);

  /**
   * @param {Element} content
   * @param {boolean} isFirst
   */
  function offer(content, isFirst = false) {
    fill(news, content);
    const label = t(isFirst ? "phone.dial.get" : "phone.dial.again");
    refill(way, button(label, getCode, { icon: "phone", id: "dial-in" }));
  }

  async function getCode() {
    try {
      offer(directions(await request("POST /api/v1/sessions/{id}/telephone", { id })));
      follow(performance.now() + CODE_LIFE_MS, false);
    } catch (error) {
      offer(faultAlarm(error));
    }
  }

  /**
   * @param {number} expiresAt
   * @param {boolean} hasCalled
   */
  function follow(expiresAt, hasCalled) {
    clearTimeout(timer);
    const mine = (timer = setTimeout(async () => {
      const state = (await status())?.state;
      if (erased.aborted || timer !== mine) return;
      if (state === "over") return onOver();
      if (state === "waiting" && hasCalled) return offer(notice("maize", t("phone.dial.dropped")));
      if (state === "waiting" && performance.now() > expiresAt) {
        return offer(notice("maize", t("phone.dial.expired")));
      }
      if (state === "on_call" && !hasCalled) {
        fill(news, notice("chilca", h("strong", {}, t("phone.dial.live")), t("phone.dial.keys")));
        fill(way);
      }
      follow(expiresAt, hasCalled || state === "on_call");
    }, POLL_MS));
  }

  offer(hint(t("phone.dial.lede")), true);
  void status().then((found) => (element.hidden = !found?.number));
  return element;
}

/** @param {Code} code */
function directions({ number, code }) {
  const link = h("a", { href: `tel:${number.replace(/[^+\d]/g, "")},,${code}` }, number);
  return box(
    "stack",
    h(
      "dl",
      { class: "columns" },
      h("div", {}, h("dt", { class: "eyebrow" }, t("phone.dial.number")), h("dd", {}, link)),
      h(
        "div",
        {},
        h("dt", { class: "eyebrow" }, t("phone.dial.code")),
        h("dd", { class: "code" }, `${code.slice(0, 4)} ${code.slice(4)}`),
      ),
    ),
    h("p", { class: "hint" }, `${t("phone.dial.life")} ${t("phone.dial.keys")}`),
  );
}
