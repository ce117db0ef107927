import { addressOf } from "../http.js";
import { Outbox, deliver } from "./outbox.js";

/** @import { Call } from "../live/call.js" */
/** @import { Sample, Unmeasured } from "../camera/types.js" */

// No other figure is sent.
const NAMES = /** @type {const} */ ([
  "looking",
  "smiling",
  "shoulder_tilt",
  "lean",
  "sway",
  "gesturing",
  "touching_face",
  "fidgeting",
]);
const BATCH = 10;
const FLUSH_MS = 3000;

/** Sends the camera's numbers to the server, a few seconds at a time. */
export class Measurements {
  #id;
  #outbox;
  #turn = 0;
  /** @type {{ atMs: number, values: Record<string, number | null>, unmeasured: Unmeasured }[]} */
  #unsent = [];
  #onPageHide = () => void this.flush();

  /** @param {string} sessionId */
  constructor(sessionId) {
    this.#id = sessionId;
    // What was refused shows in the report as not measured.
    this.#outbox = new Outbox(sessionId, (code) => console.warn(`Samples refused: ${code}`));
  }

  /**
   * @param {Sample} sample `at` is when its second began, by `performance.now()`
   * @param {Pick<Call, "turn" | "floor">} call
   */
  add(sample, { turn, floor }) {
    if (!turn) return;
    if (turn !== this.#turn) this.#send();
    this.#turn = turn;
    const values = Object.fromEntries(NAMES.map((name) => [name, sample[name] ?? null]));
    this.#unsent.push({
      atMs: Date.now() - (performance.now() - sample.at),
      values: { ...values, listening: Number(floor === "speaking") },
      unmeasured: sample.unmeasured,
    });
    addEventListener("pagehide", this.#onPageHide);
    if (this.#unsent.length >= BATCH) this.#send();
  }

  async flush() {
    removeEventListener("pagehide", this.#onPageHide);
    this.#send();
    await this.#outbox.emptied(FLUSH_MS);
  }

  #send() {
    const batch = this.#unsent.splice(0);
    if (!batch.length) return;
    const place = { id: this.#id, turn: this.#turn };
    const url = addressOf("POST /api/v1/sessions/{id}/turns/{turn}/measurements", place);
    this.#outbox.add((offsetMs) => {
      const samples = batch.map(({ atMs, ...rest }) => ({
        at: Math.round(atMs + offsetMs) / 1000,
        ...rest,
      }));
      const body = new Blob([JSON.stringify({ samples })], { type: "application/json" });
      return deliver(url, { method: "POST", body, keepalive: true });
    });
  }
}
