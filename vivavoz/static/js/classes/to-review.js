import { ApiError } from "../http.js";
import { Watched } from "../ui/watched.js";
import * as api from "./api.js";

/** How many attempts wait for the teacher in each class. A large class takes a while to count. */
export class ToReview extends Watched {
  /** @type {Map<string, number>} */
  counts = new Map();

  /**
   * @param {{ class_id: string }[]} classes
   * @param {AbortSignal} left
   */
  constructor(classes, left) {
    super();
    this.#count(classes, left).catch((error) => {
      if (!(error instanceof ApiError)) throw error; // the class's own page says what is wrong
    });
  }

  /** @type {(classes: { class_id: string }[], left: AbortSignal) => Promise<void>} */
  async #count(classes, left) {
    for (const { class_id } of classes) {
      if (left.aborted) return;
      const attempts = await api.group(class_id).queue();
      this.counts.set(class_id, attempts.filter((each) => each.needs_review).length);
      this.changed();
    }
  }
}
