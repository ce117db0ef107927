import { ApiError } from "../http.js";
import { t } from "../i18n.js";
import { disclosure } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { faultAlarm, notice } from "../ui/notices.js";
import { box } from "../ui/parts.js";
import { Watched } from "../ui/watched.js";
import * as api from "./api.js";
import { dropZone } from "./parts.js";

/** @import { Project } from "./types.js" */

const MAX_BYTES = 50_000_000;
const ACCEPT = ".zip,.json,.md,.txt";
const PATHS_SHOWN = 60;

/** The project to defend. It is read as soon as it is chosen, so that a fault shows at once. */
export class Upload extends Watched {
  name = "";
  /** @type {Project | null} */
  project = null;
  /** @type {unknown} */
  fault = null;
  /** @type {Promise<void>} */
  reading = Promise.resolve();

  constructor(send = api.readProject) {
    super();
    this.send = send;
  }

  /** @param {File} file */
  choose(file) {
    this.reading = this.reading.then(() => this.#read(file));
  }

  /** @param {File} file */
  async #read(file) {
    this.name = file.name;
    this.project = this.fault = null;
    this.changed();
    try {
      if (file.size > MAX_BYTES) throw new ApiError("project_too_large");
      this.project = await this.send(file);
    } catch (error) {
      this.fault = error;
    }
    this.changed();
  }
}

/**
 * @param {Upload} upload
 * @param {AbortSignal} erased
 */
export function projectPicker(upload, erased) {
  const status = h("div", { role: "status" });
  const contents = box("stack");
  const words = { label: t("gate.project.choose"), help: t("gate.project.hint"), accept: ACCEPT };
  upload.watch(() => {
    fill(status, progress(upload));
    fill(contents, upload.project && preview(upload.project));
  }, erased);
  return box(
    "stack tight",
    dropZone(words, (file) => upload.choose(file)),
    status,
    contents,
  );
}

/** @param {Upload} upload */
function progress({ name, project, fault }) {
  if (fault) return faultAlarm(fault);
  if (!project) return name && notice("undyed", t("gate.project.reading"));
  const count = project.tree.length;
  return notice("chilca", t(count ? "gate.project.ready" : "cv.ready", { name, count }));
}

/** @param {Project} project */
function preview({ readme, tree }) {
  const paths = [...tree.slice(0, PATHS_SHOWN), ...(tree.length > PATHS_SHOWN ? ["…"] : [])];
  /** @type {(label: string, text: string) => HTMLElement | ""} */
  const sheet = (label, text) =>
    text && h("pre", { class: "sheet", role: "group", tabindex: 0, "aria-label": label }, text);
  return disclosure(
    t("gate.project.preview"),
    sheet("README", readme),
    sheet(t("gate.project.files"), paths.join("\n")),
  );
}
