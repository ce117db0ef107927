import { recall, remember } from "../storage.js";

/** @import { Question } from "./format.js" */

/**
 * @typedef {object} Saved
 * @property {string} interviewId
 * @property {Question} question
 * @property {string} text
 * @property {string} code
 * @property {boolean} isSpent
 * @property {boolean} isCarried
 */

let everyDraft = recall("drafts") ?? []; // also held here, since a frame may be denied storage

/** What is being typed for one turn. It outlives a reload, and a visit to another turn. */
export class Draft {
  text = "";
  code = "";
  /** It was sent or skipped from this page, so its words must not reach the next turn. */
  isSpent = false;
  /** It was typed for another question, so only its author may send it. */
  isCarried = false;
  #dictated = "";

  /**
   * @param {string} interviewId
   * @param {Question} question
   */
  constructor(interviewId, question) {
    this.interviewId = interviewId;
    this.question = question;
    this.turn = question.turn;
    this.code = question.earlierCode ?? "";
    const saved = savedDrafts(interviewId).find((each) => each.question.turn === this.turn);
    if (!saved) return;
    this.text = saved.text;
    this.code = saved.code;
    this.isCarried = saved.isCarried || saved.question.text !== question.text;
  }

  get isEmpty() {
    return !this.text.trim() && !this.hasNewCode;
  }

  get hasNewCode() {
    return Boolean(this.code.trim()) && this.code !== (this.question.earlierCode ?? "");
  }

  /** @param {{ text?: string, code?: string, isSpent?: boolean, isCarried?: boolean }} change */
  edit(change) {
    const wasTyped = "text" in change || "code" in change;
    Object.assign(this, wasTyped && { isSpent: false, isCarried: false }, change);
    const { interviewId, question, text, code, isSpent, isCarried } = this;
    forgetDrafts(interviewId, this.turn);
    if (this.isEmpty) return;
    const saved = { interviewId, question, text, code, isSpent, isCarried };
    remember("drafts", (everyDraft = [...everyDraft, saved]));
  }

  /**
   * The last spoken words may arrive after typing began, so the text follows until it is touched.
   * @param {string} heard
   */
  dictate(heard) {
    if (!heard || this.text !== this.#dictated || heard === this.text || this.isSpent) return;
    this.#dictated = heard;
    this.edit({ text: heard });
  }

  /** Takes in what was typed for earlier turns that closed without it. */
  carryOver() {
    for (const each of savedDrafts(this.interviewId)) {
      if (each.question.turn >= this.turn) continue;
      forgetDrafts(this.interviewId, each.question.turn);
      if (!isUnsent(each)) continue;
      const code = each.code === (each.question.earlierCode ?? "") ? "" : each.code;
      const text = [each.text, code, this.text].filter(Boolean).join("\n\n");
      this.edit({ text, isCarried: true });
    }
  }
}

/** @param {string} interviewId */
export function savedDrafts(interviewId) {
  return everyDraft.filter((each) => each.interviewId === interviewId);
}

/**
 * Whether it holds something that the server does not.
 * @param {Saved} saved
 */
export function isUnsent({ isSpent, text, code, question }) {
  const hasNewCode = code.trim() && code !== (question.earlierCode ?? "");
  return !isSpent && Boolean((text.trim() && text !== question.startText) || hasNewCode);
}

/**
 * @param {string} interviewId
 * @param {number} [turn] all of them, if left out
 */
export function forgetDrafts(interviewId, turn) {
  const isMeant = (/** @type {Saved} */ each) =>
    each.interviewId === interviewId && (turn ?? each.question.turn) === each.question.turn;
  remember("drafts", (everyDraft = everyDraft.filter((each) => !isMeant(each))));
}
