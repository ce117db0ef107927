import { t } from "../i18n.js";
import { button, freshId, whileBusy } from "./controls.js";
import { fill, h } from "./dom.js";
import { alarm, explain } from "./notices.js";

/** @import { Child } from "./dom.js" */

/**
 * A modal question. It stays open, with what was typed in it, if `action` fails.
 * @param {{ title: string, content: Child, confirm: string, action: () => Promise<unknown> }} ask
 * @returns {Promise<void>} once it has closed
 */
export function openDialog({ title, content, confirm, action }) {
  const heading = h("h2", { id: freshId() }, title);
  const fault = h("div", { class: "stack" });
  const submit = h("button", { class: "button primary" }, confirm);
  const cancel = button(t("cancel"), () => dialog.close());
  const form = h(
    "form",
    { class: "stack" },
    heading,
    content,
    fault,
    h("div", { class: "row" }, cancel, submit),
  );
  const dialog = h("dialog", { class: "card", "aria-labelledby": heading.id }, form);

  form.onsubmit = (event) => {
    event.preventDefault();
    void whileBusy(submit, () =>
      action().then(
        () => dialog.close(),
        (error) => fill(fault, alarm(explain(error))),
      ),
    );
  };
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve();
    };
  });
}
