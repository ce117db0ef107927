// One group's ladders: what waits for the teacher, each student's levels, and the open concepts.

import { me } from "../account/me.js";
import { empty, PAGE } from "../classes/parts.js";
import { pageHeading } from "../gates/parts.js";
import { dateTime, t } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { faultPlace } from "../ui/forms.js";
import { showLive } from "../ui/live.js";
import { notice } from "../ui/notices.js";
import { box, hint, linkButton, named, tag } from "../ui/parts.js";
import * as api from "./api.js";
import { groupName } from "./groups.js";
import { routes } from "./routes.js";

/** @import { GroupConcept, LadderGroup, StudentLevels } from "../schema/http.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Reload } from "../ui/live.js" */

const POLL_MS = 30_000;
const OFFERS = /** @type {const} */ (["closed", "exercise", "ladder"]);
const REASON_DYES = { appealed: "cochineal", provisional: "chilca", undecided: "maize" };

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const section = (title, ...content) =>
  h("section", { class: "stack" }, h("h2", {}, title), ...content);

/** @type {import("../routes.js").Screen} */
export async function groupScreen(visit) {
  await showLive(
    visit,
    api.group(visit.id).get,
    (group, reload) => {
      const hasLadder = group.concepts.some(({ offer }) => offer === "ladder");
      const sheet = linkButton(routes.sheet(visit.id), t("ladder.sheet"));
      return [
        pageHeading([routes.groups, t("ladder")], groupName(group.name)),
        (hasLadder || group.waiting.length > 0) && queue(group),
        offers(group, reload),
        hasLadder &&
          section(
            t("ladder.students"),
            group.students.length
              ? [
                  box("row", sheet),
                  h(
                    "ul",
                    { class: "rows card" },
                    group.students.map((each) => studentRow(group, each)),
                  ),
                ]
              : empty(t("ladder.students.empty")),
          ),
        !group.name && me?.name && invitation(group, reload),
      ];
    },
    { look: `${PAGE} history`, isPending: () => true, pollMs: POLL_MS },
  );
}

/** @param {LadderGroup} group */
function queue({ groupId, waiting }) {
  const rows = waiting.map(({ student, sessionId, name, reason, ...attempt }) =>
    h(
      "li",
      {},
      box(
        "",
        h("strong", {}, name),
        hint(attempt.conceptName, t(`gate.${attempt.assessmentType}`), dateTime(attempt.createdAt)),
      ),
      tag(REASON_DYES[reason], t(`ladder.reason.${reason}`)),
      linkButton(routes.attempt(groupId, student, sessionId), named(t("ladder.review"), name)),
    ),
  );
  return section(
    t("ladder.waiting"),
    rows.length ? h("ul", { class: "rows card" }, rows) : hint(t("ladder.waiting.none")),
  );
}

/**
 * @param {LadderGroup} group
 * @param {StudentLevels} student
 */
function studentRow({ groupId, concepts }, { student, name, code, alone, levels, lacksWritten }) {
  const begun = concepts
    .filter(({ conceptId }) => conceptId in levels)
    .map(({ conceptId, name: concept }) => {
      const [level, lacks] = [levels[conceptId], lacksWritten.includes(conceptId)];
      const text = t(lacks ? "ladder.level.lacks" : "ladder.level", { concept, level });
      return tag(lacks ? "maize" : level ? "chilca" : "undyed", text);
    });
  return h(
    "li",
    {},
    box(
      "",
      h("a", { href: routes.student(groupId, student) }, name),
      hint(code !== name && code, alone && t("ladder.alone")),
    ),
    begun.length ? box("row levels", begun) : hint(t("ladder.not_begun")),
  );
}

/**
 * @param {LadderGroup} group
 * @param {Reload} reload
 */
function offers({ groupId, concepts }, reload) {
  const { fault, told } = faultPlace();

  /** @param {GroupConcept} concept */
  function row({ conceptId, name, subject, own, offer, hasExercise }) {
    const id = `offer-${conceptId}`;
    /** @param {(typeof OFFERS)[number]} chosen */
    const choose = (chosen) =>
      told(async () => {
        await api
          .group(groupId)
          .offer(conceptId, chosen === "closed" ? null : chosen)
          .catch((error) => {
            menu.value = offer ?? "closed";
            throw error;
          });
        await reload();
        announce(t("class.saved"));
      })();
    const menu = select(OFFERS, (each) => t(`ladder.offer.${each}`), offer ?? "closed", choose, {
      id,
    });
    const lacks = offer && !hasExercise && notice("maize", t("ladder.offer.no_exercise"));
    const about = [hint(own ? t("ladder.offer.own") : subject), lacks];
    return h("li", {}, box("", h("label", { class: "label", for: id }, name), about), menu);
  }

  const rows = concepts.filter(({ alwaysOpen }) => !alwaysOpen).map(row);
  const count = concepts.filter(({ offer, alwaysOpen }) => offer && !alwaysOpen).length;
  return (
    rows.length > 0 &&
    h(
      "details",
      { id: "offers", open: !concepts.some(({ offer }) => offer) },
      h("summary", {}, t("ladder.offers", { count })),
      box(
        "stack",
        hint(t("ladder.offers.hint")),
        fault,
        h("ul", { class: "rows card offers" }, rows),
      ),
    )
  );
}

/**
 * @param {LadderGroup} group
 * @param {Reload} reload
 */
function invitation({ invitation: code }, reload) {
  const { fault, told } = faultPlace();
  const invite = () => api.invite().then(reload);
  const renew = () =>
    openDialog({
      title: t("ladder.invite.renew"),
      content: h("p", {}, t("ladder.invite.renew.text")),
      confirm: t("ladder.invite.renew"),
      action: invite,
    });
  const address = h("input", {
    type: "text",
    readonly: true,
    value: code && routes.invitation(code),
    "aria-label": t("ladder.invite.link"),
  });
  address.onfocus = () => address.select();
  return section(
    t("ladder.invite"),
    hint(t("ladder.invite.hint")),
    code && address,
    box(
      "row",
      code
        ? button(t("ladder.invite.renew"), renew, { look: "quiet", id: "invite" })
        : button(t("ladder.invite.make"), told(invite), { look: "primary", id: "invite" }),
    ),
    fault,
  );
}
