// Whether students' own devices can use their links, and what to do if not.

import { firstAdmin } from "../account/login.js";
import { me } from "../account/me.js";
import { t } from "../i18n.js";
import { disclosure } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { box, hint } from "../ui/parts.js";

/** @param {import("./types.js").Class} group */
export function reachNotice({ links_local_only, students }) {
  const isPlain = students.some(({ link }) => link?.startsWith("http:"));
  if (!links_local_only && !isPlain) return null;
  const why = links_local_only ? "local" : "plain";
  const hasLogin = Boolean(me?.name);
  const steps = [
    !hasLogin && firstAdmin("class.publish.account"),
    box(
      "stack tight",
      h("p", {}, t("class.publish.address")),
      h("pre", {}, "VIVAVOZ_PUBLIC_URL=https://…"),
    ),
    t("class.publish.links"),
  ];
  return notice(
    "maize",
    h("strong", {}, t(`class.${why}`)),
    h("p", {}, t(`class.${why}.text`), !hasLogin && ` ${t("class.local.open")}`),
    disclosure(
      t("class.publish"),
      h(
        "ol",
        { class: "how stack" },
        steps.map((step) => step && h("li", {}, step)),
      ),
      hint(t("class.publish.guide")),
    ),
  );
}
