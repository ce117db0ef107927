import { number, t } from "../i18n.js";
import { button, choices } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { faultPlace } from "../ui/forms.js";
import { showLive } from "../ui/live.js";
import { box, hint } from "../ui/parts.js";
import * as api from "./api.js";
import { platformFiles, sheetOptions } from "./downloads.js";
import { classHeading, PAGE, unassigned } from "./parts.js";
import { routes } from "./routes.js";

/** @import { Cell, Gradebook, Scale } from "./types.js" */

const SCALES = /** @type {const} */ (["own", "0-20", "0-100", "pass"]);

/** @type {Scale} */
let scale = "own";

/** @type {import("../routes.js").Screen} */
export async function gradebookScreen(visit) {
  const own = api.group(visit.id);
  const group = await own.get();
  const wanted = { only: "", unreleased: false };
  await showLive(
    visit,
    () => own.gradebook(scale),
    (book, reload) => {
      const { fault, told } = faultPlace();
      /** @param {"csv" | "xlsx"} suffix */
      const save = (suffix) =>
        button(
          t(`class.download.${suffix}`),
          told(() => own.download(group.name, suffix, { scale, ...sheetOptions() })),
          { icon: "download" },
        );
      const scales = choices({
        legend: t("class.scale"),
        name: "scale",
        values: SCALES,
        chosen: [scale],
        label: (each) => t(`class.scale.${each}`),
        onChange([chosen]) {
          scale = chosen;
          void told(reload)();
        },
      });
      return [
        classHeading(group, "grades"),
        book.assignments.length
          ? [
              box("row spread bottom", scales, box("row", save("xlsx"), save("csv"))),
              fault,
              platformFiles(group, book, wanted),
              table(visit.id, book),
              hint(t("class.grades.hint")),
            ]
          : unassigned(group),
      ];
    },
    { look: PAGE },
  );
}

/**
 * @param {string} classId
 * @param {Gradebook} book
 */
function table(classId, { assignments, rows, scale }) {
  const titles = [
    t("class.student"),
    ...assignments.map(({ title, out_of }) => [
      title,
      scale === "own" && hint(t("class.scale.top", { top: number(out_of, 2) })),
    ]),
  ];
  const body = rows.map(({ student_id, name, grades }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name, hint(student_id)),
      grades.map((each) => h("td", {}, cell(classId, each))),
    ),
  );
  return h(
    "div",
    { class: "gradebook card", role: "group", tabindex: 0, "aria-label": t("class.tab.grades") },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          titles.map((title) => h("th", { scope: "col" }, title)),
        ),
      ),
      h("tbody", {}, body),
    ),
  );
}

/**
 * @param {string} classId
 * @param {Cell} cell
 */
function cell(classId, { status, grade, session_id }) {
  const words = t(`class.status.${status}`);
  if (!session_id) return hint(words);
  const href = routes.attempt(classId, session_id);
  if (grade === null) return h("a", { class: "hint", href }, words);
  const shown =
    typeof grade === "number" ? number(grade, 2) : t(`gate.oral.${grade ? "pass" : "fail"}`);
  return [h("a", { href }, h("strong", {}, shown)), status === "provisional" && hint(words)];
}
