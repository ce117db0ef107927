import * as api from "../api.js";
import { ApiError, hasCode } from "../http.js";
import { Call } from "../live/call.js";
import { recall, remember } from "../storage.js";
import { Watched } from "../ui/watched.js";
import { Draft } from "./draft.js";

/** @import { Sound } from "../audio/sound.js" */
/** @import { CallOptions } from "../live/protocol.js" */
/** @import { Interview, Question, Turn } from "../types.js" */

const CODE_SYNC_MS = 400;
const HAND_IN_MS = 20_000;
const REGRADE_POLL_MS = 3000;

/** An interview in progress, typed or spoken: its state, and all that the candidate can do. */
export class Session extends Watched {
  /** @type {Call | null} */
  call = null;
  /** @type {Sound | null} */
  sound = null;
  /** @type {unknown} What last went wrong. */
  fault = null;
  #prefersTyping = false;
  #inDialog = false;
  #routes;
  #onOver;
  #fetchedAt = performance.now();
  #fetches = 0;
  #codeTimer = 0;
  #pollTimer = 0;

  /**
   * @param {Interview} interview
   * @param {Question} question
   * @param {() => void} onOver
   */
  constructor(interview, question, onOver) {
    super();
    this.interview = interview;
    /** The open question or, once the interview is over, the last one. */
    this.question = question;
    this.#routes = api.interview(interview.session_id);
    this.#onOver = onOver;
    /** @type {CallOptions} */
    this.options = {
      patience: interview.config.patience,
      half_duplex: recall("halfDuplex") ?? false,
    };
    this.draft = new Draft(interview.session_id, question.turn);
  }

  get typing() {
    return this.#prefersTyping || !this.call;
  }

  get remainingS() {
    const elapsedS = this.interview.clock_running
      ? (performance.now() - this.#fetchedAt) / 1000
      : 0;
    return Math.max(0, this.interview.time_remaining_seconds - elapsedS);
  }

  /** @param {Sound} sound */
  async dial(sound) {
    const { token } = await this.#routes.token();
    this.hangUp();
    this.sound = sound;
    this.fault = null;
    this.#prefersTyping = false;
    sound.microphone.onLost = () => {
      this.fault = new ApiError("microphone_lost");
      this.setTyping(true);
    };
    this.call = new Call(this.interview.session_id, () => ({ token, ...this.options }), sound, {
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

  hangUp() {
    clearTimeout(this.#pollTimer);
    this.call?.hangUp();
    this.call = null;
  }

  async refresh() {
    const fetchNumber = ++this.#fetches;
    const interview = await this.#routes.get().catch((error) => {
      // A call that lost the server says so itself, and fetches again once it is back.
      if (!this.call || this.call.line === "ended") this.fault = error;
    });
    if (interview && fetchNumber === this.#fetches) this.#adopt(interview);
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
    this.#codeTimer = setTimeout(() => this.#sendCode(), CODE_SYNC_MS);
  }

  async submit() {
    const { draft } = this;
    if (draft.isEmpty) throw new ApiError("empty_answer");
    draft.isSpent = true;
    try {
      await this.#routes.respond({
        turn: draft.turn,
        response_text: draft.text,
        code: draft.code || undefined,
      });
    } catch (error) {
      draft.isSpent = false;
      if (!hasCode(error, "turn_taken")) throw error;
      this.fault = error;
    }
    await this.refresh();
  }

  async done() {
    // The call waits for speech, so code with no word said goes in as a typed answer.
    if (this.draft.hasNewCode && !this.call?.hasSpoken && !this.call?.transcript)
      return this.submit();
    this.#sendCode();
    this.call?.send({ type: "done" });
  }

  async skip() {
    this.draft.isSpent = true;
    if (this.call?.line === "live") return this.call.send({ type: "skip" });
    await this.#routes.skip(this.question.turn);
    await this.refresh();
  }

  /** @param {Turn} last */
  async redo({ turn, answer }) {
    await this.#routes.redo(turn);
    if (this.typing && !this.draft.text) this.draft.edit({ text: answer ?? "" });
    await this.refresh();
  }

  /**
   * @param {number} turn
   * @param {string} text
   */
  async correct(turn, text) {
    await this.#routes.correct(turn, text);
    await this.refresh();
  }

  /** Ends the interview now. An answer under way is handed in first. */
  async finish() {
    const { call, draft, interview } = this;
    const isSpeaking = call?.line === "live" && (call.transcript || call.floor === "hearing");
    if (isSpeaking && !this.typing && interview.question) {
      await this.done();
      await this.until(() => this.interview.question?.turn !== draft.turn, HAND_IN_MS);
    } else if (!draft.isEmpty && !draft.isSpent) {
      await this.submit().catch((error) => {
        if (!hasCode(error, "interview_over")) throw error;
      });
    }
    this.hangUp();
    this.changed();
    await this.#routes.complete();
    this.#onOver();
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

  /** @param {Interview} interview */
  #adopt(interview) {
    this.interview = interview;
    this.#fetchedAt = performance.now();
    const { question } = interview;
    if (question && question.turn !== this.question.turn) this.#turnTo(question);
    else if (question) this.question = question;

    const onTheLine = this.call && !["ended", "closed"].includes(this.call.line);
    // The server takes a typed answer for a while after the time runs out.
    const hasLateAnswer =
      interview.end_reason === "time" && this.typing && this.draft.text && !this.draft.isSpent;
    if (!question && !onTheLine && !hasLateAnswer) return this.#onOver();

    clearTimeout(this.#pollTimer);
    if (!this.call && interview.feedback.some((feedback) => feedback.pending)) {
      this.#pollTimer = setTimeout(() => this.refresh(), REGRADE_POLL_MS);
    }
  }

  /** @param {Question} question */
  #turnTo(question) {
    // An answer being given again starts from its code, and so does a follow-up on that code.
    const earlier = this.interview.turns.findLast(
      (turn) => turn.question.number === question.number && turn.code,
    );
    // Words being typed are kept if the turn moved on for some other reason.
    const text = this.typing && !this.draft.isSpent ? this.draft.text : "";
    this.question = question;
    this.draft = new Draft(this.interview.session_id, question.turn, earlier?.code ?? "");
    this.draft.edit({ text });
    this.#syncCall();
  }

  #syncCall() {
    // Writing code takes long silences, which must not end the answer.
    const patience = this.question.type === "coding" ? "manual" : this.options.patience;
    this.call?.send({ type: "configure", ...this.options, patience });
    this.call?.send({ type: "typing", active: this.#prefersTyping || this.#inDialog });
    this.#sendCode();
  }

  #sendCode() {
    clearTimeout(this.#codeTimer);
    if (this.question.type === "coding") this.call?.send({ type: "code", text: this.draft.code });
  }
}
