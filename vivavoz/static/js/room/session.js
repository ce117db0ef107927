import * as api from "../api.js";
import { ApiError } from "../http.js";
import { Call } from "../live/call.js";
import { recall, remember } from "../storage.js";
import { Watched } from "../ui/watched.js";
import { Draft } from "./draft.js";

/** @import { Sound } from "../audio/sound.js" */
/** @import { CallOptions } from "../live/protocol.js" */
/** @import { Format, Question } from "./format.js" */

const CODE_SYNC_MS = 400;
const POLL_MS = 3000;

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
  #prefersTyping = false;
  #inDialog = false;
  /** The latest state that had a question open. */
  #asking;
  #fetches = 0;
  #codeTimer = 0;
  #pollTimer = 0;

  /**
   * @param {Format<State>} format
   * @param {State} state with a question open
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
    this.draft = new Draft(format.id, this.question.turn);
  }

  get scene() {
    return this.format.read(this.state);
  }

  /** The open question or, once the session is over, the last one. */
  get question() {
    return /** @type {Question} */ (this.format.read(this.#asking).question);
  }

  get typing() {
    return this.#prefersTyping || !this.call;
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
        if (this.call?.line === "ended") void this.refresh();
        if (this.#prefersTyping) this.draft.dictate(this.call?.transcript ?? "");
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
    await this.format.beginTyped?.();
    if (this.question.deadline) await this.refresh();
  }

  hangUp() {
    clearTimeout(this.#pollTimer);
    this.call?.hangUp();
    this.call = null;
  }

  async refresh() {
    const fetchNumber = ++this.#fetches;
    const state = await this.format.load().catch((error) => {
      // A call that lost the server says so itself, and fetches again once it is back.
      if (!this.call || this.call.line === "ended") this.fault = error;
    });
    if (state && fetchNumber === this.#fetches) this.#adopt(state);
    this.changed();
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
    if (typing) this.draft.dictate(this.call?.transcript ?? "");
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
    await dialog;
    this.#inDialog = false;
    this.#syncCall();
  }

  /** @param {State} state */
  #adopt(state) {
    this.state = state;
    this.fetchedAtMs = performance.now();
    const { question, takesLateAnswer, isSettling } = this.scene;
    if (question) this.#asking = state;
    if (question && question.turn !== this.draft.turn) this.#turnTo(question);

    const onTheLine = this.call && !["ended", "closed"].includes(this.call.line);
    const hasLateAnswer = takesLateAnswer && this.typing && this.draft.text && !this.draft.isSpent;
    if (!question && !onTheLine && !hasLateAnswer) return this.onOver();

    clearTimeout(this.#pollTimer);
    if (!this.call && isSettling) this.#pollTimer = setTimeout(() => this.refresh(), POLL_MS);
  }

  /** @param {Question} question */
  #turnTo({ turn, earlierCode }) {
    // Words being typed are kept if the turn moved on for some other reason.
    const text = this.typing && !this.draft.isSpent ? this.draft.text : "";
    this.draft = new Draft(this.format.id, turn, earlierCode);
    this.draft.edit({ text });
    this.#syncCall();
  }

  #syncCall() {
    // Writing code takes long silences, which must not end the answer.
    const patience = this.question.takesCode ? "manual" : this.options.patience;
    this.call?.send({ type: "configure", ...this.options, patience });
    this.call?.send({ type: "typing", active: this.#prefersTyping || this.#inDialog });
    this.sendCode();
  }

  sendCode() {
    clearTimeout(this.#codeTimer);
    if (this.question.takesCode) this.call?.send({ type: "code", text: this.draft.code });
  }
}
