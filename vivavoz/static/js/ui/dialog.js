import { t } from "../i18n.js";
import { button, freshId } from "./controls.js";
import { h } from "./dom.js";
import { faultPlace, onSubmit } from "./forms.js";
import { box } from "./parts.js";

/** @import { Child } from "./dom.js" */

/**
 * A modal question. It stays open, with what was typed in it, if `action` fails.
 * @param {{ title: string, content: Child, confirm: string, action: () => Promise<unknown> }} ask
 * @returns {Promise<void>} once it has closed
 */
export function openDialog({ title, content, confirm, action }) {
  const heading = h("h2", { id: freshId() }, title);
  const { fault, told } = faultPlace();
  const submit = h("button", { class: "button primary" }, confirm);
  /** @type {() => void} */
  const close = () => dialog.close();
  const form = h(
    "form",
    { class: "stack" },
    heading,
    content,
    fault,
    box("row actions", button(t("cancel"), close), submit),
  );
  const dialog = h("dialog", { class: "card", "aria-labelledby": heading.id }, form);

  onSubmit(
    form,
    submit,
    told(() => action().then(close)),
  );
  addEventListener("hashchange", close);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      removeEventListener("hashchange", close);
      dialog.remove();
      resolve();
    };
  });
}
