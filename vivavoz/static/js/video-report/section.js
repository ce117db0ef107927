import { request } from "../http.js";
import { day, t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { box, hint } from "../ui/parts.js";
import { figureLists, hasAny, whyNothing } from "./figures.js";
import { closePlayer } from "./player.js";
import { trendCharts } from "./trend.js";
import { lastPiece } from "./uploads.js";

/** @import { CameraAdvice, CameraReport } from "../schema/http.js" */
/** @import { Report } from "../types.js" */

/**
 * What the camera saw over the whole interview.
 * @param {Report} report
 * @param {() => Promise<void>} refresh
 */
export function cameraSection(report, refresh) {
  const { camera, config } = report;
  if (!camera) return null;
  return h(
    "section",
    { class: "seen stack" },
    box("stack tight", h("h2", { id: "seen", tabindex: -1 }, t("seen")), hint(t("seen.lede"))),
    hasAny(camera.figures)
      ? [
          box("card stack", figureLists(camera)),
          practice(camera.practise, config.language),
          trend(camera),
        ]
      : h("p", { class: "card" }, whyNothing(camera)),
    recording(report, camera, refresh),
  );
}

/** @type {WeakSet<Promise<void>>} */
const awaited = new WeakSet();

/**
 * While this tab is still sending the video. The report is fetched again once it has.
 * @param {Report} report
 * @param {() => Promise<void>} refresh
 */
export function uploadNotice({ session_id: id }, refresh) {
  const sent = lastPiece(id);
  if (!sent) return null;
  if (!awaited.has(sent)) sent.then(refresh).catch(console.warn);
  awaited.add(sent);
  const element = notice("maize", h("p", { role: "status" }, t("recording.uploading")));
  void sent.then(() => element.remove()); // a report that has not changed is not drawn again
  return element;
}

/**
 * @param {CameraAdvice[]} all
 * @param {string} lang
 */
function practice(all, lang) {
  if (!all.length) return hint(t("seen.practise.too_short"));
  const items = all.map(({ is_met, title, seen, action }) =>
    h(
      "li",
      { class: `claim stack tight ${is_met ? "chilca" : "maize"}` },
      h("p", { class: "eyebrow" }, t(is_met ? "seen.keep" : "seen.practise")),
      h("h3", { lang }, title),
      h("p", { lang }, seen),
      h("p", { lang }, action),
    ),
  );
  return h("ul", { class: "practice" }, items);
}

/** @param {CameraReport} camera */
function trend({ trend, practise }) {
  const practised = practise.filter(({ is_met }) => !is_met).map(({ figure }) => figure);
  const charts = trendCharts(trend, practised);
  return charts.length
    ? box("card columns wide chilca", charts)
    : h("p", { class: "hint screen-only" }, t("seen.trend.none"));
}

/**
 * @param {Report} report
 * @param {CameraReport} camera
 * @param {() => Promise<void>} refresh
 */
function recording({ session_id: id, config }, { video_expires_at: expiresAt }, refresh) {
  if (!expiresAt) {
    if (lastPiece(id)) return null;
    const why = config.video_consent ? "recording.gone" : "recording.unasked";
    return h("p", { class: "hint screen-only" }, t(why));
  }

  async function erase() {
    await request("DELETE /api/v1/sessions/{id}/video", { id });
    closePlayer();
    await refresh();
    announce(t("recording.erased"));
  }

  async function ask() {
    await openDialog({
      title: t("recording.erase.title"),
      content: h("p", {}, t("recording.erase.text")),
      confirm: t("recording.erase"),
      action: erase,
    });
    const button = document.getElementById("erase-video");
    (button ?? document.getElementById("seen"))?.focus({ preventScroll: true });
  }

  return box(
    "row spread screen-only",
    hint(t("recording.kept", { date: day(expiresAt) })),
    button(t("recording.erase"), ask, { look: "quiet danger", id: "erase-video" }),
  );
}
