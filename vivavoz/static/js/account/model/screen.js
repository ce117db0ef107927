import { ApiError, request } from "../../http.js";
import { t } from "../../i18n.js";
import { announce } from "../../ui/announcer.js";
import { button, setAvailable } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h, refill } from "../../ui/dom.js";
import { faultAlarm, notice } from "../../ui/notices.js";
import { box, hint } from "../../ui/parts.js";
import { choiceForm, draftOf } from "./form.js";

/** @import { Key } from "../../i18n.js" */

/** @typedef {import("../../schema/http.js").LlmChoice["provider"]} Provider */
/** @typedef {import("../../schema/http.js").LlmState} ModelState */

/**
 * The last action, told in the card where it was asked for. With no `said`, it failed.
 * @typedef {{ card: "current" | "form", said?: Key, error?: unknown }} Outcome
 */

/** @type {import("../../routes.js").Screen} */
export async function modelScreen({ show }) {
  let state = await request("GET /api/v1/llm", {});
  // These outlive a change of language, which may come in the middle of a test.
  let draft = draftOf(state);
  /** @type {Outcome | null} */
  let outcome = null;
  const cards = box("stack loose");
  const places = { current: box("stack"), form: box("stack") };
  const isTesting = () => outcome?.said === "model.testing";

  function draw() {
    refill(
      cards,
      current(state, places.current, test, remove),
      state.source !== "variables" && choiceForm(state, draft, places.form, save, onProvider),
    );
    tell();
  }

  function onProvider() {
    if (!isTesting()) outcome = null; // a fault was the other provider's
    draw();
  }

  function tell() {
    Object.values(places).forEach((place) => fill(place));
    cards.querySelectorAll("button").forEach((each) => setAvailable(each, !isTesting()));
    cards.querySelectorAll("input").forEach((each) => (each.readOnly = isTesting()));
    if (!outcome) return;
    const { card, said, error } = outcome;
    const dye = isTesting() ? "indigo" : "chilca";
    fill(places[card], said ? notice(dye, t(said)) : faultAlarm(error));
    // After a lost connection, the server may have gone on to save it.
    const wasRefused = error instanceof ApiError && error.code.startsWith("llm_");
    if (card === "form" && wasRefused) places.form.append(hint(t("model.not_saved")));
  }

  /** @param {Outcome} latest */
  function report(latest) {
    outcome = latest;
    tell();
    places[latest.card].scrollIntoView({ block: "nearest" });
    if (latest.said) announce(t(latest.said));
  }

  /**
   * @param {Outcome["card"]} card
   * @param {() => Promise<Key>} action gives what to say of its success
   */
  async function attempt(card, action) {
    report({ card, said: "model.testing" });
    try {
      const said = await action();
      draw();
      report({ card: "current", said });
    } catch (error) {
      report({ card, error });
    }
  }

  function save() {
    const { provider, key } = draft;
    const body = provider === "compatible" ? draft : { provider, key };
    return attempt("form", async () => {
      state = await request("PUT /api/v1/llm", {}, body);
      draft = draftOf(state);
      return "model.saved";
    });
  }

  function test() {
    return attempt("current", async () => {
      state = await request("POST /api/v1/llm/test", {});
      return "model.works";
    });
  }

  function remove() {
    return openDialog({
      title: t("model.remove.title"),
      content: h("p", {}, t("model.remove.text")),
      confirm: t("model.remove.confirm"),
      async action() {
        state = await request("DELETE /api/v1/llm", {});
        draw();
        report({ card: "current", said: "model.removed" });
      },
    });
  }

  show(() => {
    draw();
    const title = h("h1", {}, t("model.title"));
    return box("narrow stack loose", box("stack", title, h("p", {}, t("model.text"))), cards);
  });
}

/**
 * @param {ModelState} state
 * @param {HTMLElement} status
 * @param {() => unknown} test
 * @param {() => unknown} remove
 */
function current({ source, models, saved }, status, test, remove) {
  const items = models.map(({ model, host, elsewhere }) =>
    h(
      "li",
      {},
      h("strong", {}, model),
      hint(elsewhere ? t("model.at", { host }) : t("model.here")),
    ),
  );
  const inUse = items.length > 0;
  return h(
    "section",
    { class: "card stack model" },
    h("h2", {}, t("model.current")),
    inUse ? h("ul", { class: "stack tight" }, items) : h("p", {}, t("model.none")),
    source === "page" && saved?.has_key && hint(t("model.key.saved")),
    source === "variables" &&
      notice(
        "maize",
        h("p", {}, t(inUse ? "model.fixed" : "model.off")),
        saved && h("p", {}, t("model.unused")),
      ),
    (inUse || saved) &&
      box(
        "row actions",
        inUse && button(t("model.test"), test, { id: "model-test" }),
        saved && button(t("model.remove"), remove, { look: "danger" }),
      ),
    status,
  );
}
