import { Camera } from "../camera/camera.js";
import { recall, remember } from "../storage.js";
import { every } from "../ui/timer.js";
import { Watched } from "../ui/watched.js";
import { Measurements } from "../video-report/measurements.js";
import { Recorder } from "../video-report/recorder.js";
import { isLate } from "../video-report/uploads.js";

/** @import { Session } from "../room/session.js" */
/** @import { Interview } from "../types.js" */

const UPLOAD_CHECK_MS = 3000;

/**
 * The camera's part in an interview: when it is open, when it measures, and when it records.
 * It only follows the call, so nothing that happens to it can hold the call up.
 */
export class Filming extends Watched {
  camera = new Camera();
  /** @type {import("../video-report/recorder.js").Problem | null} */
  recordingProblem = null;
  #session;
  #measurements;
  #recorder;
  /** @type {{ picture: MediaStream, voice: MediaStreamTrack } | null} */
  #recorded = null;
  /** @type {Promise<unknown>} */
  #stopping = Promise.resolve();
  #isInCall = false;

  /**
   * @param {Session<Interview>} session
   * @param {AbortSignal} left
   */
  constructor(session, left) {
    super();
    const { id } = session.format;
    this.#session = session;
    this.#measurements = new Measurements(id);
    this.#recorder = session.state.config.video_consent
      ? new Recorder(id, (problem) => {
          this.recordingProblem = problem;
          this.changed();
        })
      : null;
    session.beforeResult = () => this.close();
    session.watch(() => this.#follow(), left);
    this.camera.watch(() => this.#follow(), left);
    if (this.#recorder) every(UPLOAD_CHECK_MS, () => this.changed(), left);
    left.addEventListener("abort", () => void this.close());
  }

  get isRecording() {
    return Boolean(this.#recorder?.isRecording);
  }

  get isUploadLate() {
    return isLate(this.#session.format.id);
  }

  /** The check was skipped, or the camera has been turned on again. */
  get isCalibrating() {
    const { state, observer, measures } = this.camera;
    const isLooking = state === "ready" && measures.includes("gaze") && !this.#session.typing;
    return isLooking && Boolean(observer.calibration);
  }

  /** @param {"check" | "call" | "typed"} place */
  enter(place) {
    this.#isInCall = place === "call";
    if (place === "typed") void this.close();
    if (place === "call") this.#measure();
    if (this.camera.stream) remember("cameraOffIn", null); // the check has its own button
    const wasTurnedOff = recall("cameraOffIn") === this.#session.format.id;
    if (place === "check" && !wasTurnedOff && !this.camera.stream) void this.camera.open();
    if (place === "check") this.camera.resume();
    this.#follow();
  }

  /** @param {boolean} on */
  switchCamera(on) {
    // A reload must not turn on what the person turned off.
    remember("cameraOffIn", on ? null : this.#session.format.id);
    if (!on) return this.camera.close();
    if (this.#isInCall) this.#measure();
    void this.camera.open();
  }

  /** Resolves once the last figures and video are sent, or are taking too long to wait for. */
  async close() {
    this.#isInCall = false;
    this.#record(null);
    this.camera.close();
    await Promise.all([this.#measurements.flush(), this.#stopping]);
  }

  #measure() {
    this.camera.start((sample) => {
      const { call, typing } = this.#session;
      // Whoever types looks at the keys.
      if (this.#isInCall && call?.line === "live" && !typing) this.#measurements.add(sample, call);
      this.changed(); // the first one ends the calibration
    });
  }

  #follow() {
    const { call, isMuted } = this.#session;
    // The call has gone to another tab, which may want the camera.
    if (this.#isInCall && call?.line === "closed") return void this.close();
    const isOn = this.#isInCall && call && call.line !== "ended";
    this.#record(isOn ? this.camera.stream : null);
    if (this.#recorded) this.#recorded.voice.enabled = !isMuted;
    if (this.#recorded && call) this.#recorder?.follow(call);
    if (this.#isInCall && this.#isTimeToMeasure()) this.camera.resume();
    else if (this.#isInCall) this.camera.pause();
    this.changed();
  }

  /** Not while a reply is on its way: the server may be on this same computer. */
  #isTimeToMeasure() {
    const { call, typing } = this.#session;
    if (call?.line !== "live" || typing) return false;
    return call.floor !== "thinking" && !call.mayHaveFinished;
  }

  /** @param {MediaStream | null} picture */
  #record(picture) {
    const { sound } = this.#session;
    if (!this.#recorder || picture === (this.#recorded?.picture ?? null)) return;
    if (this.#recorded) {
      this.#stopping = this.#recorder.stop();
      this.#recorded.voice.stop();
    }
    // A copy of the microphone's track, which can be silenced while the call's is not.
    this.#recorded = picture && sound && { picture, voice: sound.microphone.track.clone() };
    if (!picture || !this.#recorded) return;
    this.recordingProblem = null;
    this.#recorder.start(new MediaStream([...picture.getVideoTracks(), this.#recorded.voice]));
  }
}
