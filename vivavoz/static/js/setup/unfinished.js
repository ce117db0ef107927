import * as api from "../api.js";
import { t } from "../i18n.js";
import { routes } from "../routes.js";
import { recall } from "../storage.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { box, linkButton } from "../ui/parts.js";

/** The interview that this tab left in the middle, as a swipe back does. */
export async function loadUnfinished() {
  const id = recall("lastRoom");
  const interview = id ? await api.interview(id).get() : null;
  return interview?.question ? interview : null;
}

/** @param {import("../types.js").Interview} interview */
export function unfinishedNotice({ session_id: id, config }) {
  return box(
    "unfinished",
    notice(
      "indigo",
      box(
        "row spread",
        h("p", {}, t("setup.open", { role: config.role })),
        linkButton(routes.interview(id), t("setup.open.resume")),
      ),
    ),
  );
}
