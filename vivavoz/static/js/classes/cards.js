// The students' links on paper, to cut apart and hand out.

import { pageHeading } from "../gates/parts.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { box, hint } from "../ui/parts.js";
import * as api from "./api.js";
import { empty, PAGE } from "./parts.js";
import { reachNotice } from "./reach.js";
import { routes } from "./routes.js";

/** @import { Screen } from "../routes.js" */
/** @import { Student } from "./types.js" */

/** @type {Screen} */
export async function cardsScreen({ id, show }) {
  const [group, cards] = await Promise.all([api.group(id).get(), api.group(id).cards()]);
  /** @param {Student & { qr: string }} card */
  const slip = ({ name, student_id, link, qr }) =>
    h(
      "li",
      {},
      h("img", { src: qr, alt: t("class.qr", { name }), width: 128, height: 128 }),
      box(
        "stack tight",
        h("strong", {}, name),
        hint(student_id, group.name),
        hint(t("class.card.how")),
      ),
      h("code", {}, link),
    );
  show(() =>
    box(
      PAGE,
      box(
        "row spread screen-only",
        pageHeading(
          [routes.class(id, "students"), group.name],
          t("class.cards"),
          hint(t("class.cards.hint")),
        ),
        button(t("report.print"), () => print(), { look: "primary", icon: "print" }),
      ),
      box("stack screen-only", reachNotice(group)),
      cards.length ? h("ul", { class: "slips" }, cards.map(slip)) : empty(t("class.cards.empty")),
    ),
  );
}
