// The files that take a class elsewhere: its grades to a platform, and its links to a mail merge.

import { language, t } from "../i18n.js";
import { button, checkbox, disclosure, field, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { faultPlace } from "../ui/forms.js";
import { notice } from "../ui/notices.js";
import { box, hint } from "../ui/parts.js";
import * as api from "./api.js";

/** @import { Class, Gradebook } from "./types.js" */

const PLATFORMS = /** @type {const} */ (["canvas", "moodle"]);
const SHEETS = /** @type {const} */ (["xlsx", "csv"]);

/** Excel splits a CSV at semicolons in the countries that write decimals with a comma. */
export const sheetOptions = () => ({
  language,
  separator: (0.5).toLocaleString(navigator.language).includes(",") ? "semicolon" : "comma",
});

/** @param {Class} group */
const withoutEmail = ({ students }) => students.filter(({ link, email }) => link && !email).length;

/**
 * @param {Class} group
 * @param {Gradebook} book
 * @param {{ only: string, unreleased: boolean }} wanted edited in place, to outlast a new scale
 */
export function platformFiles(group, book, wanted) {
  const { fault, told } = faultPlace();
  const leftOut = h("div", { class: "stack", role: "status" });
  const titles = new Map([["", t("class.platform.all")]]);
  for (const { assignment_id, title } of book.assignments) titles.set(assignment_id, title);

  /** @param {Partial<typeof wanted>} change */
  function choose(change = {}) {
    const { only, unreleased } = Object.assign(wanted, change);
    const count = book.rows
      .flatMap(({ grades }) => grades)
      .filter(({ assignment_id }) => !only || assignment_id === only)
      .filter(({ grade, released }) => grade !== null && !released)
      .filter(({ status }) => !unreleased || status === "provisional").length;
    const words = unreleased ? "class.platform.unconfirmed" : "class.platform.unreleased";
    fill(leftOut, count > 0 && notice("maize", t(words, { count })));
  }

  /** @param {(typeof PLATFORMS)[number]} format */
  function platform(format) {
    const save = () =>
      api.group(group.class_id).download(`${group.name} (${format})`, "csv", {
        format,
        scale: book.scale,
        assignment_id: wanted.only,
        unreleased: String(wanted.unreleased),
      });
    return box(
      "stack tight",
      box("row", button(t(`class.platform.${format}`), told(save), { icon: "download" })),
      hint(t(`class.platform.${format}.how`)),
    );
  }

  choose();
  const section = disclosure(
    t("class.platform"),
    field(
      t("class.platform.which"),
      select(
        [...titles.keys()],
        (id) => titles.get(id) ?? "",
        wanted.only,
        (only) => choose({ only }),
      ),
      t("class.platform.which.hint"),
    ),
    checkbox(t("class.platform.too"), t("class.platform.too.hint"), wanted.unreleased, (on) =>
      choose({ unreleased: on }),
    ),
    leftOut,
    box("columns", PLATFORMS.map(platform)),
    fault,
  );
  section.id = "platforms";
  return box("options", section);
}

/** @param {Class} group */
export function linkSheets(group) {
  const { fault, told } = faultPlace();
  const [own, count] = [api.group(group.class_id), withoutEmail(group)];
  const name = t("class.merge.file", { name: group.name });
  const sheets = SHEETS.map((suffix) =>
    button(
      t(`class.download.${suffix}`),
      told(() => own.downloadLinks(name, suffix, sheetOptions())),
      { icon: "download" },
    ),
  );
  const section = disclosure(
    t("class.merge"),
    h("p", {}, t("class.merge.text")),
    count > 0 && notice("maize", t("class.merge.no_email", { count })),
    box("row", sheets),
    fault,
  );
  section.id = "merge";
  return box("options", section);
}
