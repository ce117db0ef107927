import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { alarm } from "../ui/notices.js";

/** @import { Quote } from "../types.js" */

const MARGIN_S = 0.2; // word times are a little loose

const player = document.body.appendChild(h("audio"));
/** @type {{ id: string, endS: number } | null} By id, as the report may be redrawn meanwhile. */
let playing = null;

player.onended = stopClip;
player.onerror = () => {
  const control = document.getElementById(playing?.id ?? "");
  const parent = control?.parentElement;
  stopClip();
  if (!parent?.querySelector(".notice")) parent?.append(alarm(t("clip.failed")));
};
player.ontimeupdate = () => {
  if (playing && player.currentTime >= playing.endS) stopClip();
};

export function stopClip() {
  player.pause();
  document.getElementById(playing?.id ?? "")?.setAttribute("aria-pressed", "false");
  playing = null;
}

/**
 * A button that plays a recording, or a stretch of it. Only one plays at a time.
 * @param {{ id: string, look: string, url: string, startS?: number, endS?: number }} clip
 * @param {(Node | string)[]} label
 */
export function clipButton({ id, look, url, startS = 0, endS = Infinity }, ...label) {
  const element = h(
    "button",
    { id, class: `clip ${look}`, "aria-pressed": playing?.id === id },
    h("span", { class: "knob" }, icon("play"), icon("stop")),
    label,
  );
  element.onclick = () => {
    const wasPlaying = playing?.id === id;
    stopClip();
    if (wasPlaying) return;
    playing = { id, endS: endS + MARGIN_S };
    element.setAttribute("aria-pressed", "true");
    player.src = url;
    player.currentTime = Math.max(0, startS - MARGIN_S);
    player.play().catch(() => {}); // stopped before it began, or failed, which `onerror` tells
  };
  return element;
}

/**
 * The candidate's words, playable if they were recorded.
 * @param {Quote} quote
 * @param {string} id
 * @param {string} lang
 */
export function quotation({ text, audio_url: url, start_s: startS, end_s: endS }, id, lang) {
  const words = h("q", { lang }, text);
  if (url === null || startS === null || endS === null) return h("p", { class: "quote" }, words);
  const hint = h("span", { class: "unseen" }, t("clip.listen"));
  return clipButton({ id, look: "quote", url, startS, endS }, hint, words);
}
