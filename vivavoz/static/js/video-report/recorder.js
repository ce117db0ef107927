import { addressOf } from "../http.js";
import { Outbox, deliver } from "./outbox.js";
import { trackPiece } from "./uploads.js";

/** @import { Call } from "../live/call.js" */

/** @typedef {"unsupported" | "too_long" | "behind" | "refused"} Problem */
/** @typedef {{ recorder: MediaRecorder, beganMs: number, turn: number, ended: Promise<void> }} Part */

// VP8 takes the least processor of what browsers offer. Safari before 18.4 makes only MP4.
const TYPES = ["video/webm;codecs=vp8,opus", "video/mp4", "video/webm"];
const QUALITY = {
  videoBitsPerSecond: 400_000,
  audioBitsPerSecond: 48_000,
  videoKeyFrameIntervalDuration: 2000, // a seek decodes from the last one
};
const PIECE_MS = 3000; // as much as a closed tab loses
const PIECE_BYTES = 2 ** 20;
const HEADER_BYTES = 16; // a first piece must show what kind of file it begins
const LONGEST_PART_MS = 4 * 60_000;
const LARGEST_PART_BYTES = 20 * 2 ** 20;
const SETTLED_MS = 3000; // into a question, after which the answer before it can no longer go on
const MOST_UNSENT_BYTES = 16 * 2 ** 20;
const STOP_MS = 5000;

/** Records the camera in parts of about one answer, so that the report fetches only what it plays. */
export class Recorder {
  #id;
  #onProblem;
  #outbox;
  /** @type {Part | null} */
  #part = null;
  #turn = 0;
  #turnBeganMs = 0;
  #unsentBytes = 0;
  #wasRefused = false;

  /**
   * @param {string} sessionId
   * @param {(problem: Problem) => void} onProblem the recording has stopped
   */
  constructor(sessionId, onProblem) {
    this.#id = sessionId;
    this.#onProblem = onProblem;
    this.#outbox = new Outbox(sessionId, (code) => {
      this.#wasRefused = true;
      this.#giveUp(code === "video_too_large" ? "too_long" : "refused");
    });
  }

  get isRecording() {
    return this.#part !== null;
  }

  /** @param {MediaStream} stream the camera's track and the microphone's */
  start(stream) {
    if (this.#wasRefused) return this.#onProblem("refused");
    const earlier = this.#part;
    try {
      this.#part = this.#begin(stream);
    } catch {
      this.#giveUp("unsupported");
    }
    earlier?.recorder.stop(); // after the next has begun, so that nothing falls between them
  }

  /** @param {Pick<Call, "turn" | "floor">} call */
  follow({ turn, floor }) {
    if (turn !== this.#turn) [this.#turn, this.#turnBeganMs] = [turn, Date.now()];
    const part = this.#part;
    if (!part) return;
    part.turn ||= turn;
    const isSettled = floor === "speaking" && Date.now() - this.#turnBeganMs >= SETTLED_MS;
    if (part.turn !== turn && isSettled) this.start(part.recorder.stream);
  }

  async stop() {
    const part = this.#part;
    this.#part = null;
    part?.recorder.stop();
    await part?.ended;
    await this.#outbox.emptied(STOP_MS);
  }

  /**
   * @param {MediaStream} stream
   * @returns {Part}
   */
  #begin(stream) {
    const mimeType = TYPES.find((type) => MediaRecorder.isTypeSupported(type));
    const recorder = new MediaRecorder(stream, { mimeType, ...QUALITY });
    const beganMs = Date.now();
    const isCurrent = () => this.#part?.recorder === recorder;
    let [held, pieces, bytes] = [new Blob(), 0, 0];

    recorder.ondataavailable = ({ data }) => {
      held = new Blob([held, data]);
      if (!pieces && held.size < HEADER_BYTES) return;
      for (; held.size; held = held.slice(PIECE_BYTES)) {
        this.#send(beganMs, pieces++, held.slice(0, PIECE_BYTES));
      }
      bytes += data.size;
      if (!isCurrent()) return;
      const isFull = bytes > LARGEST_PART_BYTES || Date.now() - beganMs > LONGEST_PART_MS;
      if (this.#unsentBytes > MOST_UNSENT_BYTES) this.#giveUp("behind");
      else if (isFull) this.start(stream);
    };
    recorder.onerror = () => isCurrent() && this.#giveUp("unsupported");
    /** @type {Promise<void>} */
    const ended = new Promise((resolve) => {
      recorder.onstop = () => {
        if (isCurrent()) this.#part = null; // its tracks have ended
        resolve();
      };
    });
    recorder.start(PIECE_MS);
    return { recorder, beganMs, turn: this.#turn, ended };
  }

  /**
   * @param {number} beganMs
   * @param {number} piece
   * @param {Blob} body
   */
  #send(beganMs, piece, body) {
    const length_s = Math.max(0, Date.now() - beganMs) / 1000;
    this.#unsentBytes += body.size;
    const sent = this.#outbox.add(async (offsetMs) => {
      if (this.#wasRefused) return;
      const place = { id: this.#id, began_ms: Math.round(beganMs + offsetMs), piece, length_s };
      const url = addressOf("PUT /api/v1/sessions/{id}/video/{began_ms}/{piece}", place);
      await deliver(url, { method: "PUT", body });
      this.#unsentBytes -= body.size;
    });
    trackPiece(this.#id, sent);
  }

  /** @param {Problem} problem */
  #giveUp(problem) {
    void this.stop();
    this.#onProblem(problem);
  }
}
