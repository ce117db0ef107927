import { recall, remember } from "../storage.js";

/** What is being typed for the open turn. It outlives a reload. */
export class Draft {
  text = "";
  code = "";
  /** It was sent or skipped from this page, so its words must not reach the next turn. */
  isSpent = false;
  #dictated = "";
  #earlierCode;

  /**
   * @param {string} interviewId
   * @param {number} turn
   * @param {string} earlierCode already handed in for this question, and the editor's start
   */
  constructor(interviewId, turn, earlierCode = "") {
    this.code = this.#earlierCode = earlierCode;
    this.interviewId = interviewId;
    this.turn = turn;
    const saved = recall("draft");
    if (saved?.interviewId === interviewId && saved.turn === turn) this.edit(saved);
  }

  get isEmpty() {
    return !this.text.trim() && !this.hasNewCode;
  }

  get hasNewCode() {
    return Boolean(this.code.trim()) && this.code !== this.#earlierCode;
  }

  /** @param {{ text?: string, code?: string }} change */
  edit(change) {
    const { interviewId, turn, text, code } = Object.assign(this, change);
    remember("draft", { interviewId, turn, text, code });
  }

  /**
   * The last spoken words may arrive after typing began, so the text follows until it is touched.
   * @param {string} heard
   */
  dictate(heard) {
    if (!heard || this.text !== this.#dictated) return;
    this.#dictated = heard;
    this.edit({ text: heard });
  }
}
