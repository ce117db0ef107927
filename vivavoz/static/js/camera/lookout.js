import { pause } from "../ui/timer.js";
import { Model, Stalled } from "./model.js";
import { Pacer } from "./pacer.js";

/** @import { ModelName, Sight } from "./types.js" */

const IDLE_MS = 100;

/**
 * @typedef {object} Client
 * @property {() => ModelName[]} needed the models to have loaded, the face's first
 * @property {() => ModelName[]} wanted those of them that should look now
 * @property {(now: number) => void} onIdle every frame so far has been read
 * @property {(sight: Sight) => void} onSight
 * @property {() => void} onChange a model has loaded, failed, been dropped or come back
 */

/** Shows the picture to the models, one frame and one model at a time, until it is closed. */
export class Lookout {
  /** @type {ModelName[]} */
  loaded = [];
  /** @type {ModelName[]} */
  failed = [];
  #pacer = new Pacer();
  /** @type {Map<ModelName, Model>} */
  #models = new Map();
  #isLoading = false;
  #isClosed = false;
  #video = document.createElement("video");
  #client;
  #track;

  /**
   * @param {MediaStream} stream
   * @param {Client} client
   */
  constructor(stream, client) {
    this.#client = client;
    this.#track = stream.getVideoTracks()[0];
    Object.assign(this.#video, { muted: true, playsInline: true, srcObject: stream });
    this.#video.play().catch(() => {}); // it is refused only when closed at once
    setTimeout(() => this.#run());
  }

  get dropped() {
    return this.#pacer.dropped;
  }

  close() {
    this.#isClosed = true;
    this.#video.srcObject = null;
    for (const model of this.#models.values()) model.close();
  }

  async #run() {
    while (!this.#isClosed) {
      const now = performance.now();
      this.#client.onIdle(now);
      this.#pace(() => this.#pacer.retry(now));
      void this.#loadNext();
      // A dropped model stays loaded, since loading it again would cost more than trying it.
      const models = this.#client
        .wanted()
        .filter((name) => this.loaded.includes(name) && !this.dropped.includes(name));
      const next = models.includes("face") && this.#isLive() ? this.#pacer.next(models) : null;
      if (next && next.at <= now) await this.#look(next.model, models);
      else await pause(Math.min(IDLE_MS, (next?.at ?? Infinity) - now));
    }
  }

  /** A phone mutes the camera behind another app, and the picture then stays on its last frame. */
  #isLive() {
    return !this.#track.muted && this.#video.readyState >= HTMLMediaElement.HAVE_CURRENT_DATA;
  }

  /** One at a time, so that loading takes one core at most. */
  async #loadNext() {
    const name = this.#client.needed().find((each) => !this.#models.has(each));
    if (!name || this.dropped.includes(name) || this.#isLoading || this.#isClosed) return;
    const model = new Model(name);
    this.#models.set(name, model);
    this.#isLoading = true;
    try {
      await model.load();
      this.loaded.push(name);
      this.#client.onChange();
    } catch (error) {
      this.#fail(name, error);
    }
    this.#isLoading = false;
  }

  /** @type {(name: ModelName, models: ModelName[]) => Promise<void>} */
  async #look(name, models) {
    const at = performance.now();
    // A camera that is being unplugged gives no frame, and its track is about to say so.
    const frame = await createImageBitmap(this.#video).catch(() => null);
    if (!frame) return pause(IDLE_MS);
    const model = /** @type {Model} */ (this.#models.get(name));
    const sight = await model.find(frame, at).catch((error) => {
      if (error instanceof Stalled) this.#setAside(name);
      else this.#fail(name, error);
    });
    if (!sight || this.#isClosed) return;
    this.#client.onSight(sight);
    this.#pace(() => this.#pacer.note(models, sight, performance.now() - at));
  }

  /** @param {() => void} step may drop a model, or bring one back */
  #pace(step) {
    const before = this.dropped.length;
    step();
    if (this.dropped.length !== before) this.#client.onChange();
  }

  /**
   * Its worker is gone, so it is loaded again when its wait is over.
   * @param {ModelName} name
   */
  #setAside(name) {
    this.#models.delete(name);
    this.loaded = this.loaded.filter((each) => each !== name);
    this.#pace(() => this.#pacer.drop(name, performance.now()));
  }

  /** @type {(name: ModelName, error: unknown) => void} */
  #fail(name, error) {
    if (this.#isClosed) return;
    console.warn(error);
    this.failed.push(name);
    this.#models.get(name)?.close();
    this.loaded = this.loaded.filter((each) => each !== name);
    if (name === "face") this.close();
    this.#client.onChange();
  }
}
