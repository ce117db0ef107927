import * as api from "../api.js";
import { number, t } from "../i18n.js";
import { fill, h } from "./dom.js";
import { notice, serverWords } from "./notices.js";
import { Watched } from "./watched.js";

/** @import { LocalModel } from "../types.js" */

const POLL_MS = { starting: 3000, downloading: 3000, converting: 3000, unavailable: 30_000 };

const updates = new Watched();
/** @type {LocalModel | null} Null while unknown, and where an LLM grades. */
let model = null;
let timer = 0;

/** Asks now, and again for as long as the model is on its way. */
export async function followModel() {
  clearTimeout(timer);
  const info = await api.info().catch(() => null);
  if (info) model = info.examiner === "llm" ? null : info.local_model;
  updates.changed();
  const waitMs = /** @type {Record<string, number>} */ (POLL_MS)[model?.state ?? ""];
  clearTimeout(timer);
  if (waitMs) timer = setTimeout(followModel, waitMs);
}

/**
 * Says why grades are late, or show only structure. Empty once the model is ready.
 * @param {HTMLElement} place
 * @param {AbortSignal} erased
 */
export function showModelStatus(place, erased) {
  let shown = "";
  updates.watch(() => {
    const key = JSON.stringify(model);
    if (key !== shown) fill(place, model && status(model));
    shown = key;
  }, erased);
}

/** @param {LocalModel} model */
function status({ state, progress, obstacle, message }) {
  if (state === "ready") return null;
  if (state === "off") return notice("maize", h("p", {}, t("reader.off"), " ", t("reader.quick")));
  if (state === "unavailable") {
    const why = h("p", {}, t(`reader.unavailable.${obstacle ?? "crash"}`), " ", t("reader.quick"));
    return notice("maize", why, serverWords(message));
  }
  const label = t(`reader.${state}`, { percent: number(100 * (progress ?? 0)) });
  return notice(
    "indigo",
    h("p", {}, label, " ", t("reader.go_on")),
    progress !== null && h("progress", { max: 1, value: progress, "aria-label": label }),
  );
}
