import * as api from "../api.js";
import { ApiError, hasCode, isHeld } from "../http.js";
import { Call } from "../live/call.js";
import { recall, remember } from "../storage.js";
import { Watched } from "../ui/watched.js";
import { Draft, forgetDrafts, isUnsent, savedDrafts } from "./draft.js";

/** @import { Sound } from "../audio/sound.js" */
/** @import { CallOptions } from "../live/protocol.js" */
/** @import { Format, Question } from "./format.js" */

const CODE_SYNC_MS = 400;
const POLL_MS = 3000;
const RETRY_MS = 2000;
const HOPELESS = ["not_found", "bad_token", "login_required"];

/**
 * A session in progress, typed or spoken: it keeps the record, the call and the draft in step.
 * @template [State=any]
 */
export class Session extends Watched {
  /** @type {Call | null} */
  call = null;
  /** @type {Sound | null} */
  sound = null;
  /** @type {unknown} What last went wrong. */
  fault = null;
  /** When `state` came, which its clocks count from. */
  fetchedAtMs = performance.now();
  /** @type {number | null} Since when the call has had no line. */
  lineLostAtMs = null;
  /** @type {(() => Promise<unknown>) | null} Sends what the result should already include. */
  beforeResult = null;
  #prefersTyping = false;
  #inDialog = false;
  /** The latest state that had a question open, unless the page came too late for any. */
  #asking;
  /** @type {unknown} Why the last fetch failed. */
  #fetchFault = null;
  #hasLeft = false;
  #fetches = 0;
  #codeTimer = 0;
  #pollTimer = 0;

  /**
   * @param {Format<State>} format
   * @param {State} state with a question open, or an answer to one that is still unsent
   * @param {() => void} onOver
   */
  constructor(format, state, onOver) {
    super();
    this.format = format;
    this.state = this.#asking = state;
    this.onOver = onOver;
    /** @type {CallOptions} */
    this.options = {
      patience: format.patience ?? "normal",
      half_duplex: recall("halfDuplex") ?? false,
    };
    const [unsent] = savedDrafts(format.id).filter(isUnsent);
    this.draft = new Draft(format.id, this.scene.question ?? unsent.question);
    this.draft.carryOver();
  }

  get scene() {
    return this.format.read(this.state);
  }

  /** The open question or, once the session is over, the last one. */
  get question() {
    return this.format.read(this.#asking).question ?? this.draft.question;
  }

  /** What an answer or a skip is meant for. */
  get place() {
    return { turn: this.question.turn, revision: this.question.revision };
  }

  /** It is over, and what is in the box can no longer be handed in. */
  get hasLostItsQuestion() {
    const { question, takesLateAnswer } = this.scene;
    return !question && !takesLateAnswer && this.typing && isUnsent(this.draft);
  }

  /** Typed for a later turn, before an earlier one was reopened. */
  get laterDraft() {
    const later = savedDrafts(this.format.id).filter(
      (each) => each.question.turn > this.draft.turn,
    );
    return later.find(isUnsent);
  }

  get typing() {
    return this.#prefersTyping || !this.call;
  }

  /** The interviewer is not listening, and nothing else should be. */
  get isMuted() {
    return this.#prefersTyping || this.#inDialog;
  }

  /** What is being typed mends a spoken answer, and will go in with its audio. */
  get isCorrecting() {
    const { call, format } = this;
    return Boolean(format.correctsAloud && this.typing && call?.line === "live" && call.transcript);
  }

  get mayRunLate() {
    return Boolean(this.format.takesLateTyping) && !this.call;
  }

  /** @param {Sound} sound */
  async dial(sound) {
    const { token } = await api.sessionToken(this.format.id);
    this.hangUp();
    this.sound = sound;
    this.fault = null;
    this.#prefersTyping = false;
    sound.microphone.onLost = () => {
      this.fault = new ApiError("microphone_lost");
      this.setTyping(true);
    };
    this.call = new Call(this.format.id, () => ({ token, ...this.options }), sound, {
      changed: () => {
        const hasLine = this.call?.line === "live" && !this.call.isFaltering;
        this.lineLostAtMs = hasLine ? null : (this.lineLostAtMs ?? performance.now());
        if (this.call?.line === "ended") void this.refresh();
        this.#dictate();
        this.changed();
      },
      connected: () => {
        this.#syncCall();
        void this.refresh();
      },
      updated: () => void this.refresh(),
      failed: (code, message) => (this.fault = new ApiError(code, message)),
    });
    this.changed();
  }

  async beginTyped() {
    if (!this.scene.question) return;
    await this.format.beginTyped?.();
    // A call that was cut may have left words, since the page was loaded.
    if (this.question.deadline || this.scene.isSpoken) await this.refresh();
    this.#dictate();
  }

  /** To the result. What is still in the box has been seen, and is given up. */
  leave() {
    forgetDrafts(this.format.id);
    if (this.beforeResult) void this.beforeResult().finally(this.onOver);
    else this.onOver();
  }

  close() {
    this.#hasLeft = true;
    this.hangUp();
  }

  hangUp() {
    clearTimeout(this.#pollTimer);
    this.call?.hangUp();
    this.call = this.lineLostAtMs = null;
  }

  async refresh() {
    const fetchNumber = ++this.#fetches;
    const state = await this.format.load().catch((error) => {
      if (fetchNumber === this.#fetches) this.#fetchAgainAfter(error);
    });
    if (state && fetchNumber === this.#fetches) this.#adopt(state);
    this.changed();
  }

  /** @param {unknown} error */
  #fetchAgainAfter(error) {
    // A call that lost the server says so itself.
    if (!this.call || this.call.line === "ended") this.fault = this.#fetchFault = error;
    if (!HOPELESS.some((code) => hasCode(error, code))) this.#refreshIn(RETRY_MS);
  }

  /** @param {number} waitMs */
  #refreshIn(waitMs) {
    clearTimeout(this.#pollTimer);
    if (!this.#hasLeft) this.#pollTimer = setTimeout(() => this.refresh(), waitMs);
  }

  /**
   * Runs one of the candidate's actions, and shows its failure if it fails.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    try {
      this.fault = null;
      await action();
    } catch (error) {
      this.fault = error;
      this.changed();
    }
  }

  /** @param {string} code */
  editCode(code) {
    this.draft.edit({ code });
    clearTimeout(this.#codeTimer);
    this.#codeTimer = setTimeout(() => this.sendCode(), CODE_SYNC_MS);
  }

  /** @param {boolean} typing what was said so far moves into the text box, to be mended or added to */
  setTyping(typing) {
    this.#prefersTyping = typing;
    this.#dictate();
    this.#syncCall();
    this.changed();
  }

  /** @param {Partial<CallOptions>} change */
  configure(change) {
    remember("halfDuplex", Object.assign(this.options, change).half_duplex);
    this.#syncCall();
    this.changed();
  }

  /** @param {Promise<void>} dialog the interviewer neither listens nor nudges until it closes */
  async holdFor(dialog) {
    this.#inDialog = true;
    this.#syncCall();
    this.changed();
    await dialog;
    this.#inDialog = false;
    this.#syncCall();
    this.changed();
  }

  /** @param {State} state */
  #adopt(state) {
    this.state = state;
    this.fetchedAtMs = performance.now();
    if (this.fault === this.#fetchFault) this.fault = null;
    const { question, isSettling } = this.scene;
    if (question) this.#asking = state;
    if (question && question.turn !== this.draft.turn) this.#turnTo(question);
    else if (question) this.draft.question = question;
    if (!this.call) this.#dictate();

    clearTimeout(this.#pollTimer);
    const onTheLine = this.call && !["ended", "closed"].includes(this.call.line);
    if (!question && !onTheLine) this.#leaveUnlessUnsent();
    else if (!this.call && (isSettling || this.#mayGetMoreTime)) this.#refreshIn(POLL_MS);
  }

  /** A teacher may give it to a student who came by a link. On a call, the server says so. */
  get #mayGetMoreTime() {
    return isHeld() && Boolean(this.scene.question?.deadline ?? this.scene.clock);
  }

  #leaveUnlessUnsent() {
    const later = this.laterDraft;
    if (later && !isUnsent(this.draft)) this.draft = new Draft(this.format.id, later.question);
    if (!this.typing || !isUnsent(this.draft)) this.leave();
  }

  /** @param {Question} question */
  #turnTo(question) {
    // Whoever went back to speaking has answered without what was in the box.
    if (!this.typing && question.turn > this.draft.turn) this.draft.edit({ isSpent: true });
    this.draft = new Draft(this.format.id, question);
    this.draft.carryOver();
    if (this.typing) this.draft.dictate(question.startText ?? "");
    // The notice about the words that were carried says the same, and more.
    if (this.draft.isCarried && hasCode(this.fault, "turn_taken")) this.fault = null;
    this.#syncCall();
  }

  #dictate() {
    const isForThisTurn = this.call?.turn === this.draft.turn;
    const heard = (isForThisTurn && this.call?.transcript) || this.question.startText;
    if (this.typing) this.draft.dictate(heard ?? "");
  }

  #syncCall() {
    // Writing code takes long silences, which must not end the answer.
    const patience = this.question.takesCode ? "manual" : this.options.patience;
    this.call?.send({ type: "configure", ...this.options, patience });
    this.call?.send({ type: "typing", active: this.isMuted });
    this.sendCode();
  }

  sendCode() {
    clearTimeout(this.#codeTimer);
    if (this.question.takesCode) this.call?.send({ type: "code", text: this.draft.code });
  }
}
