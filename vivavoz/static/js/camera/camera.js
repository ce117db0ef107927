import { recall, remember } from "../storage.js";
import { Watched } from "../ui/watched.js";
import { Lookout } from "./lookout.js";
import { MEASURES, MODEL_OF } from "./measures.js";
import { Observer } from "./observer.js";
import { sampleOf } from "./sample.js";

/** @import { Reading } from "./observer.js" */
/** @import { CameraState, Measure, ModelName, NoPicture, Sample, Sight } from "./types.js" */

export { MEASURES };

// The models take a picture of 256 pixels at most, so more would only cost time.
const PICTURE = { width: 640, height: 480, frameRate: 15, facingMode: "user" };
const SECOND_MS = 1000;

/** The person's camera, and what is measured in its picture. No frame leaves the browser here. */
export class Camera extends Watched {
  /** @type {CameraState} */
  state = "off";
  /** @type {MediaStream | null} */
  stream = null;
  /** @type {MediaDeviceInfo[]} the cameras to choose from */
  devices = [];
  /** Those that the person has on. */
  measures = MEASURES.filter((each) => !recall("measuresOff")?.includes(each));
  /** @type {Measure[]} those of them that this device cannot keep up with, for now */
  dropped = [];
  /** @type {Measure[]} those of them whose model could not be had */
  failed = [];
  observer = new Observer();
  /** @type {((sight: Sight) => void) | null} While it is set, the face is looked for regardless. */
  onSight = null;
  /** @type {Lookout | null} */
  #lookout = null;
  /** @type {((sample: Sample) => void) | null} */
  #onSample = null;
  /** @type {{ at: number, readings: Reading[] }} */
  #second = { at: 0, readings: [] };
  #isPaused = false;
  #openings = 0;

  /** Never throws: `state` says how it went. After a trouble, it tries again. */
  async open() {
    if (this.state === "opening") return;
    if (this.stream) {
      if (this.state === "slow" || this.state === "unavailable") this.#look(this.stream);
      return;
    }
    const opening = ++this.#openings;
    this.#become("opening");
    try {
      this.devices = await listCameras();
      const chosen = this.devices.find((each) => each.deviceId === recall("camera"));
      const video = { ...PICTURE, deviceId: chosen && { exact: chosen.deviceId } };
      const stream = await navigator.mediaDevices.getUserMedia({ video });
      this.devices = await listCameras(); // they are hidden until one is open
      if (opening !== this.#openings) return stop(stream); // closed while the browser was asking
      this.stream = stream;
      stream.getVideoTracks()[0].onended = () => this.#release("unplugged");
      this.observer = new Observer(); // it may be another camera, in another place
      if (this.#onSample) this.observer.calibrate();
      this.#look(stream);
    } catch (error) {
      if (opening === this.#openings) this.#become(faultOf(error));
    }
  }

  /** Those that are on, and are not being taken. */
  get lost() {
    return this.measures.filter((each) => [...this.dropped, ...this.failed].includes(each));
  }

  get #measuring() {
    const { lost } = this;
    return this.measures.filter((each) => !lost.includes(each));
  }

  /** The camera in use, or else the one last chosen. */
  get deviceId() {
    return this.stream?.getVideoTracks()[0].getSettings().deviceId ?? recall("camera");
  }

  /** @param {string} deviceId */
  async choose(deviceId) {
    remember("camera", deviceId);
    this.#release("off"); // a phone opens only one at a time
    await this.open();
  }

  /** @type {(measure: Measure, isOn: boolean) => void} */
  setMeasure(measure, isOn) {
    const off = MEASURES.filter((each) =>
      each === measure ? !isOn : !this.measures.includes(each),
    );
    this.measures = MEASURES.filter((each) => !off.includes(each));
    remember("measuresOff", off);
    this.#update();
    this.changed();
  }

  /** @param {(sample: Sample) => void} onSample gets each second that has anything to tell */
  start(onSample) {
    this.#onSample = onSample;
    this.#second = { at: performance.now(), readings: [] };
    if (!this.observer.baseline && !this.observer.calibration) this.observer.calibrate();
    this.#update();
  }

  /** Leaves the processor to the reply: no frame is begun until `resume`. */
  pause() {
    this.#isPaused = true;
  }

  resume() {
    this.#isPaused = false;
  }

  close() {
    this.#onSample = null;
    this.#release("off");
  }

  /** @param {MediaStream} stream */
  #look(stream) {
    this.#lookout?.close();
    this.#lookout = new Lookout(stream, {
      needed: () => (this.#isPaused ? [] : this.#needed()),
      wanted: () => this.#wanted(),
      onIdle: (now) => this.#endSecond(now),
      onSight: (sight) => this.#read(sight),
      onChange: () => this.#update(),
    });
    this.#update();
  }

  /** @returns {ModelName[]} */
  #needed() {
    /** @type {ModelName[]} */
    const models = ["face", ...this.measures.map((measure) => MODEL_OF[measure])];
    return [...new Set(models)];
  }

  /** @returns {ModelName[]} */
  #wanted() {
    if (this.#isPaused) return [];
    if (this.#onSample && this.measures.length) return this.#needed();
    return this.onSight ? ["face"] : [];
  }

  /** @param {Sight} sight */
  #read(sight) {
    const reading = this.observer.read(sight, this.#onSample ? this.#measuring : []);
    if (this.#onSample) this.#second.readings.push(reading);
    this.#update();
    this.onSight?.(sight);
  }

  /** @param {number} now */
  #endSecond(now) {
    const { at, readings } = this.#second;
    const passed = Math.floor((now - at) / SECOND_MS);
    if (!passed) return;
    this.#second = { at: at + passed * SECOND_MS, readings: [] };
    const sample = sampleOf(at, readings, this.measures, this.dropped);
    if (sample) this.#onSample?.(sample);
  }

  #update() {
    if (!this.#lookout) return;
    const { loaded, failed, dropped } = this.#lookout;
    const before = `${this.dropped} ${this.failed}`;
    /** @param {ModelName[]} models without the face's, no other looks */
    const needing = (models) =>
      this.measures.filter((each) => models.includes("face") || models.includes(MODEL_OF[each]));
    [this.dropped, this.failed] = [needing(dropped), needing(failed)];
    const hasChanged = before !== `${this.dropped} ${this.failed}`;
    /** @type {CameraState} */
    let state = this.#onSample && !this.measures.length ? "ready" : this.observer.view;
    if (!loaded.includes("face")) state = "loading";
    if (failed.includes("face")) state = "unavailable";
    if (dropped.includes("face")) state = "slow";
    if (hasChanged || state !== this.state) this.#become(state);
  }

  /** @param {CameraState} state */
  #release(state) {
    this.#openings++;
    this.#lookout?.close();
    if (this.stream) stop(this.stream);
    this.#lookout = this.stream = null;
    [this.dropped, this.failed] = [[], []];
    this.#become(state);
  }

  /** @param {CameraState} state */
  #become(state) {
    this.state = state;
    this.changed();
  }
}

async function listCameras() {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter((device) => device.kind === "videoinput" && device.deviceId);
}

/** @param {MediaStream} stream */
function stop(stream) {
  for (const track of stream.getTracks()) track.stop();
}

/** @type {(error: unknown) => NoPicture} */
function faultOf(error) {
  const name = error instanceof Error && error.name;
  if (name === "NotFoundError" || name === "OverconstrainedError") return "missing";
  return name === "NotReadableError" || name === "AbortError" ? "busy" : "denied";
}
