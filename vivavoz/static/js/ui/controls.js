import { h } from "./dom.js";
import { icon } from "./icons.js";
import { box } from "./parts.js";

/** @import { Attribute, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

let serial = 0;

export function freshId() {
  return `id-${++serial}`;
}

/**
 * A button that ignores presses while its action runs or while it is unavailable.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {{ look?: string, icon?: IconName, id?: string }} options
 */
export function button(label, action, { look = "", icon: iconName, id } = {}) {
  const element = h(
    "button",
    { type: "button", class: `button ${look}`, id },
    iconName && icon(iconName),
    label,
  );
  element.onclick = () => whileBusy(element, action);
  return element;
}

/**
 * Runs an action unless its control is unavailable, as it then is until the action settles.
 * @param {HTMLElement} control
 * @param {() => unknown} action
 */
export async function whileBusy(control, action) {
  if (control.getAttribute("aria-disabled") === "true") return;
  const running = action();
  if (!(running instanceof Promise)) return;
  setAvailable(control, false);
  await running.finally(() => setAvailable(control, true));
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} control
 * @param {boolean} available
 */
export function setAvailable(control, available) {
  control.setAttribute("aria-disabled", String(!available));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  control.id ||= freshId();
  return box(
    "stack tight",
    h("label", { class: "label", for: control.id }, label),
    control,
    hint && describe(control, hint),
  );
}

/**
 * @param {string} label
 * @param {string} hint
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function checkbox(label, hint, checked, onChange) {
  const input = h("input", { type: "checkbox", id: freshId(), checked });
  input.onchange = () => onChange(input.checked);
  return box(
    "check",
    input,
    h("label", { class: "label", for: input.id }, label),
    describe(input, hint),
  );
}

/**
 * Radio buttons or check boxes, drawn as tiles.
 * @template {string | number} Value
 * @param {object} group
 * @param {string} group.legend
 * @param {readonly Value[]} group.values
 * @param {(value: Value) => Child} group.label
 * @param {readonly (Value | null)[]} group.chosen
 * @param {(chosen: Value[]) => void} group.onChange
 * @param {boolean} [group.multiple]
 * @param {string} [group.name] also makes the inputs' ids stable
 * @param {string} [group.look]
 */
export function choices({ legend, values, label, chosen, onChange, multiple, name, look = "" }) {
  name ??= freshId();
  const inputs = values.map((value) =>
    h("input", {
      type: multiple ? "checkbox" : "radio",
      name,
      id: `${name}-${value}`,
      checked: chosen.includes(value),
    }),
  );
  const tiles = values.map((value, index) =>
    h("label", { class: "choice" }, inputs[index], label(value)),
  );
  return h(
    "fieldset",
    { onchange: () => onChange(values.filter((_, index) => inputs[index].checked)) },
    h("legend", { class: "label" }, legend),
    box(`choices ${look}`, tiles),
  );
}

/**
 * @template {string} Value
 * @param {readonly Value[]} values
 * @param {(value: Value) => string} label
 * @param {Value | undefined} chosen
 * @param {(value: Value) => void} onChange
 * @param {Record<string, Attribute>} attributes
 */
export function select(values, label, chosen, onChange, attributes = {}) {
  const options = values.map((value) =>
    h("option", { value, selected: value === chosen }, label(value)),
  );
  const element = h("select", attributes, options);
  element.onchange = () => onChange(values[element.selectedIndex]);
  return element;
}

/**
 * @param {Child} summary
 * @param {Child[]} content
 */
export function disclosure(summary, ...content) {
  return h("details", {}, h("summary", {}, summary), box("stack", ...content));
}

/**
 * @param {HTMLElement} control
 * @param {string} hint
 */
function describe(control, hint) {
  const element = h("p", { class: "hint", id: freshId() }, hint);
  control.setAttribute("aria-describedby", element.id);
  return element;
}
