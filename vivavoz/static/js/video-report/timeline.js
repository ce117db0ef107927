import { clock, number, t } from "../i18n.js";
import { LONG_PAUSE_S, extent, speechCaption, speechTrack } from "../report/timeline.js";
import { h, svg } from "../ui/dom.js";
import { box, facts } from "../ui/parts.js";
import { percent, shareOf } from "./figures.js";
import { filmed, watch, watchButton } from "./player.js";

/** @import { CameraAnswer, CameraMark } from "../schema/http.js" */
/** @import { Fluency, Span } from "../types.js" */
/** @typedef {Span & { name: string }} Moment */

const HANDS = /** @type {const} */ (["gesturing", "touching_face", "fidgeting"]);
const LEAD_S = 1; // a mark makes sense with what led to it
const NEAR_PX = 8;

/**
 * One answer from its first sound to its last: the voice, and under it what the camera saw.
 * @param {string} id
 * @param {Span[]} spans
 * @param {Fluency} fluency
 * @param {CameraAnswer} seen
 */
export function cameraTimeline(id, spans, fluency, seen) {
  const { marks, figures, clips } = seen;
  const { start, length, across } = extent(spans, fluency);
  const moments = momentsOf(marks, fluency);
  const isOf = (/** @type {string[]} */ ...kinds) => marks.filter((m) => kinds.includes(m.kind));

  /** @param {CameraMark[]} some */
  const track = (some) =>
    svg(
      "svg",
      { class: "timeline", height: 14 },
      svg("line", { class: "grid", x2: "100%", y1: 7, y2: 7 }),
      some.map((mark) => {
        const shape = mark.kind === "looking_away" ? { y: 4, height: 6 } : { y: 0, height: 14 };
        const title = svg("title", {}, t(`seen.mark.${mark.kind}`));
        return svg("rect", { class: mark.kind, ...across(mark), ...shape, rx: 3 }, title);
      }),
    );

  /** @param {Moment} moment */
  const showing = ({ name, start: at, end }) => ({
    clips,
    title: facts(clock(at - start), name),
    startS: at - LEAD_S,
    endS: end + LEAD_S,
  });

  /** @param {MouseEvent & { currentTarget: HTMLElement }} click */
  function playFrom({ clientX, currentTarget, target }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const kind = /** @type {Element} */ (target).getAttribute("class");
    const at = start + (length * (clientX - left)) / width;
    const near = (length * NEAR_PX) / width;
    const isHit = (/** @type {Span} */ each) => each.start - near <= at && at <= each.end + near;
    const hit = moments.find((each) => each.kind === kind && isHit(each));
    const wanted = hit ? showing(hit) : { clips, title: clock(at - start), startS: at };
    if (filmed(wanted).length) watch(wanted, `${id}-video`);
  }

  /** @type {(name: string, content: SVGElement | false) => HTMLElement[]} */
  const lane = (name, content) => [
    h("span", { class: "hint" }, name),
    content
      ? h("div", { class: "track", onclick: clips.length ? playFrom : null }, content)
      : h("span", { class: "hint" }, t("seen.not_measured")),
  ];

  const gaze = isOf("looking", "looking_away");
  const lanes = [
    lane(t("timeline.key.speech"), speechTrack(spans, fluency)),
    lane(t("seen.lane.gaze"), gaze.length > 0 && track(gaze)),
    ...HANDS.filter((kind) => kind === "gesturing" || isOf(kind).length).map((kind) =>
      lane(t(`seen.mark.${kind}`), figures[kind].seconds > 0 && track(isOf(kind))),
    ),
  ];
  const looked = shareOf(figures.gaze_speaking);
  const gazeCaption =
    looked === null
      ? !gaze.length && t("seen.caption.no_gaze")
      : t("seen.caption", { share: percent(looked) });

  /** @type {(moment: Moment & { kind: string }, index: number) => HTMLElement} */
  const item = (moment, index) => {
    const { title } = showing(moment);
    const label = facts(
      title,
      moment.kind !== "filler" && `${number(moment.end - moment.start, 1)} s`,
    );
    const canPlay = filmed({ clips, startS: moment.start, endS: moment.end }).length > 0;
    const play = () => watchButton(`${id}-moment-${index}`, "button quiet", showing(moment), label);
    return h("li", {}, canPlay ? play() : label);
  };

  return box(
    "stack tight",
    h(
      "figure",
      { class: "stack tight" },
      h("div", { class: `lanes ${clips.length ? "filmed" : ""}`, "aria-hidden": true }, ...lanes),
      h("figcaption", { class: "hint" }, facts(speechCaption(spans, fluency), gazeCaption)),
    ),
    moments.length > 0 &&
      h(
        "details",
        { id: `${id}-moments`, class: "moments screen-only" },
        h("summary", { id: `${id}-moments-summary` }, t("seen.moments", { count: moments.length })),
        h("ul", {}, moments.map(item)),
      ),
  );
}

export function cameraKey() {
  return /** @type {const} */ (["looking", "looking_away", "no_gaze"]).map((kind) =>
    h("span", { class: `key ${kind}` }, t(`seen.mark.${kind}`)),
  );
}

/**
 * The timeline's marks as a list, for a keyboard and a screen reader. `kind` is the mark's class.
 * @param {CameraMark[]} marks
 * @param {Fluency} fluency
 * @returns {(Moment & { kind: string })[]}
 */
function momentsOf(marks, { pauses, fillers }) {
  const all = [
    ...marks
      .filter(({ kind }) => kind !== "looking")
      .map((mark) => ({ ...mark, name: t(`seen.mark.${mark.kind}`) })),
    ...pauses
      .filter(({ start, end }) => end - start >= LONG_PAUSE_S)
      .map((pause) => ({ ...pause, kind: "long-pause", name: t("timeline.key.long-pause") })),
    ...fillers.map((filler) => ({
      ...filler,
      kind: "filler",
      name: t("seen.mark.filler", { word: filler.text }),
    })),
  ];
  return all.sort((a, b) => a.start - b.start);
}
