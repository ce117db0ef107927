/** @import { ModelName, Sight } from "./types.js" */

const ANY_FILE = new URL("../../camera-models/face_mesh.binarypb", import.meta.url);
const LOAD_MS = 5 * 60_000; // 6 MB, on a poor connection
const FRAME_MS = 20_000;

/** It gave no answer in time, which a busy device can cause. */
export class Stalled extends Error {}

/** One model, in a worker of its own. After any failure it is closed. */
export class Model {
  #name;
  /** @type {Worker | undefined} */
  #worker;
  #closed = new AbortController();

  /** @param {ModelName} name */
  constructor(name) {
    this.#name = name;
  }

  async load() {
    const { signal } = this.#closed;
    // The server holds each request a while, and says 202 if it is still getting the files.
    let response;
    do response = await fetch(ANY_FILE, { signal });
    while (response.status === 202);
    if (!response.ok) throw new Error(`The camera's models are not served: ${response.status}`);
    signal.throwIfAborted();
    this.#worker = new Worker(new URL("landmarks.worker.js", import.meta.url), {
      name: this.#name,
    });
    await this.#ask(null, LOAD_MS);
  }

  /**
   * @param {ImageBitmap} frame handed over, and closed
   * @param {number} at
   * @returns {Promise<Sight>}
   */
  async find(frame, at) {
    return { ...(await this.#ask(frame, FRAME_MS)), model: this.#name, at };
  }

  close() {
    this.#closed.abort();
    this.#worker?.terminate();
  }

  /** @type {(frame: ImageBitmap | null, limitMs: number) => Promise<any>} */
  async #ask(frame, limitMs) {
    const worker = /** @type {Worker} */ (this.#worker);
    let timer;
    try {
      return await new Promise((resolve, reject) => {
        this.#closed.signal.throwIfAborted();
        this.#closed.signal.onabort = reject;
        timer = setTimeout(() => reject(new Stalled(`No answer from ${this.#name}`)), limitMs);
        worker.onmessage = (event) => resolve(event.data);
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(event.message));
        };
        worker.postMessage(frame, frame ? [frame] : []);
      });
    } catch (error) {
      this.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
