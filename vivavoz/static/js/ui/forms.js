import { freshId, whileBusy } from "./controls.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { faultAlarm } from "./notices.js";
import { box } from "./parts.js";

/**
 * A place for a fault, and a wrapper for the actions whose faults go there.
 * @param {(error: unknown) => HTMLElement} show
 */
export function faultPlace(show = faultAlarm) {
  const fault = box("stack");
  /** @param {() => Promise<unknown>} action */
  const told = (action) => async () => {
    fill(fault);
    await action().catch((error) => fill(fault, show(error)).scrollIntoView({ block: "nearest" }));
  };
  return { fault, told };
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} submit its button, which is unavailable while the action runs
 * @param {() => Promise<unknown>} action
 */
export function onSubmit(form, submit, action) {
  form.onsubmit = (event) => {
    event.preventDefault();
    void whileBusy(submit, action);
  };
  return form;
}

/**
 * A button that chooses a file, which may also be dropped on it.
 * @param {{ label: string, help: string, accept: string, look?: string }} options
 * @param {(file: File) => unknown} onFile
 */
export function filePicker({ label, help, accept, look = "row" }, onFile) {
  const hint = h("p", { class: "hint", id: freshId() }, help);
  const input = h("input", { type: "file", class: "unseen", accept, "aria-describedby": hint.id });
  const zone = h(
    "div",
    { class: look },
    h("label", { class: "button" }, input, icon("file"), label),
    hint,
  );
  input.onchange = () => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = ""; // so that the same file, once mended, can be chosen again
  };
  zone.ondragover = (event) => event.preventDefault();
  zone.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) onFile(event.dataTransfer.files[0]);
  };
  return zone;
}
