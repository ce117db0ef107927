import { t, tOr } from "../i18n.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { box } from "../ui/parts.js";
import { examine } from "./picture.js";
import { Steady } from "./steady.js";

/** @import { Face } from "./face.js" */
/** @import { Thumbnail } from "./types.js" */

const TOPICS = /** @type {const} */ (["framing", "eye_level", "light", "backlight", "background"]);
const HOLD_MS = 600;
const SETTLING_MS = 3000;

/** The check's list: how each thing looks, and what to do about it. */
export function adviceList() {
  const rows = TOPICS.map((topic) => ({
    topic,
    finding: new Steady(/** @type {string | null} */ (null), HOLD_MS),
    element: h("li", { "data-topic": topic }),
  }));
  /** @type {Thumbnail | undefined} */
  let before;
  let settledAt = Infinity; // until then, a row with no finding has only not had time for one

  /** @param {(typeof rows)[number]} row */
  function draw({ topic, finding: { value }, element }) {
    const blank = performance.now() < settledAt ? "checking" : "unseen";
    if (element.dataset.finding === (value ?? blank)) return;
    element.dataset.finding = value ?? blank;
    element.className = value === "good" ? "chilca" : value ? "maize" : "undyed";
    fill(
      element,
      icon(value === "good" ? "check" : value ? "alert" : "dash"),
      box(
        "",
        h("strong", {}, t(`camera.${topic}`)),
        h("p", {}, value ? tOr(`camera.${topic}.${value}`, "") : t(`camera.${blank}`)),
      ),
    );
  }

  rows.forEach(draw);
  return {
    element: h(
      "ul",
      { class: "camera-advice" },
      rows.map((row) => row.element),
    ),
    /** @type {(face: Face | undefined, thumbnail: Thumbnail, at: number) => void} */
    update(face, thumbnail, at) {
      const findings = examine(face, thumbnail, before);
      before = thumbnail;
      settledAt = Math.min(settledAt, at + SETTLING_MS);
      for (const row of rows) {
        row.finding.offer(findings[row.topic], at);
        draw(row);
      }
    },
  };
}
