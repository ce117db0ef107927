import { isHeld } from "../http.js";
import { t } from "../i18n.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

/**
 * Erases one interview, drill or gate. A session's own token may not.
 * @param {() => Promise<unknown>} erase
 * @param {string} route where to go afterwards
 * @param {string} [caveat]
 */
export function eraseButton(erase, route, caveat) {
  const ask = () =>
    openDialog({
      title: t("erase.title"),
      content: [h("p", {}, t("erase.text")), caveat && h("p", {}, caveat)],
      confirm: t("account.erase.confirm"),
      action: () => erase().then(() => location.replace(route)),
    });
  return !isHeld() && button(t("erase"), ask, { look: "quiet danger screen-only", id: "erase" });
}
