// One question of one attempt: the answer, and the key beside it.

import { t } from "../i18n.js";
import { clipButton, quotation } from "../report/clips.js";
import { h } from "../ui/dom.js";
import { box, hint, tag } from "../ui/parts.js";

/** @import { KeyPointFound, MarkedQuestion } from "../schema/http.js" */

const DYES = { stated: "chilca", partly: "maize", contradicted: "cochineal", absent: "undyed" };

/**
 * @param {MarkedQuestion} question
 * @param {string} id unique on the page
 * @param {string} lang
 */
export function keyBesideAnswer({ text, turns, points }, id, lang) {
  const spoken = turns.filter((each) => each.audio_url).map(({ turn }) => `${id}-turn-${turn}`);
  const said = turns.map(({ turn, question, answer, audio_url: url }, at) => {
    const own = `${id}-turn-${turn}`;
    const words = answer ? h("q", { lang }, answer) : hint(t("marking.no_answer"));
    const onEnd = () => document.getElementById(spoken[spoken.indexOf(own) + 1])?.click();
    const listen = h("span", { class: "unseen" }, t("clip.listen"));
    return box(
      "stack tight",
      (at > 0 || question !== text) && h("p", { class: "asked", lang }, question),
      url
        ? clipButton({ id: own, look: "quote whole", url, onEnd }, listen, words)
        : box("quote", words),
    );
  });
  const key = points.map((each, at) => point(each, `${id}-point-${at}`, lang));
  return box(
    "side-by-side",
    box(
      "stack",
      h("p", { class: "eyebrow" }, t("marking.answer")),
      said.length ? said : hint(t("marking.no_answer")),
    ),
    box(
      "stack",
      h("p", { class: "eyebrow" }, t("marking.key")),
      key.length ? h("ul", { class: "key-points stack" }, key) : hint(t("marking.no_key")),
    ),
  );
}

/**
 * @param {KeyPointFound} point
 * @param {string} id
 * @param {string} lang
 */
function point({ text, status, quote }, id, lang) {
  return h(
    "li",
    { class: `stack tight ${DYES[status ?? "absent"]}` },
    h(
      "p",
      {},
      status && [tag(DYES[status], t(`marking.point.${status}`)), " "],
      h("span", { lang }, text),
    ),
    quote && quotation(quote, id, lang),
  );
}
