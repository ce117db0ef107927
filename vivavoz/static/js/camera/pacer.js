import { clamp, median } from "./maths.js";

/** @import { ModelName } from "./types.js" */

const PERIOD_MS = { face: 333, body: 800, hands: 333 };
const NO_HANDS_PERIOD_MS = 1000;
const HANDS_AWAITED_MS = 2000;
/** @type {ModelName[]} */
const FIRST_TO_GO = ["hands", "body", "face"];
const BUDGET = 0.3; // of one core's time: the call's own work comes first
const MOST_STRETCH = 3;
const SLOWEST_FRAME_MS = 500;
const PATIENCE_MS = 10_000;
const FIRST_WAIT_MS = 15_000; // over the patience, so that each return is judged before the next
const LONGEST_WAIT_MS = 4 * 60_000;
const COSTS_KEPT = 9;

/**
 * Says which model looks next, and when. On a slow device it first spaces the frames out, then
 * gives up the hands, then the body, and last the face. The slowness may pass, so they come back
 * one by one, each after a wait that doubles whenever it is dropped. It has no clock of its own.
 */
export class Pacer {
  /** @type {ModelName[]} */
  dropped = [];
  #periods = { ...PERIOD_MS, hands: NO_HANDS_PERIOD_MS };
  #lastAt = { face: -Infinity, body: -Infinity, hands: -Infinity };
  /** @type {Record<ModelName, number[]>} */
  #costs = { face: [], body: [], hands: [] };
  #handSeenAt = -Infinity;
  #restUntil = 0;
  /** @type {number | null} */
  #overSince = null;
  #waitsMs = { face: 0, body: 0, hands: 0 };
  #changedAt = 0;

  /**
   * @param {ModelName[]} models not empty
   * @returns {{ model: ModelName, at: number }}
   */
  next(models) {
    const stretch = clamp(this.#load(models) / BUDGET, 1, MOST_STRETCH);
    const [first] = models
      .map((model) => ({ model, at: this.#lastAt[model] + stretch * this.#periods[model] }))
      .sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)));
    return { model: first.model, at: Math.max(first.at, this.#restUntil) };
  }

  /**
   * @param {ModelName[]} models those in use
   * @param {{ model: ModelName, at: number, found: unknown[] }} sight
   * @param {number} costMs
   */
  note(models, { model, at, found }, costMs) {
    this.#lastAt[model] = at;
    this.#costs[model] = [...this.#costs[model], costMs].slice(-COSTS_KEPT);
    // Never more than half the time, even before the slowness has shown in the medians.
    this.#restUntil = at + costMs + Math.min(costMs, SLOWEST_FRAME_MS);
    if (model === "hands" && found.length) this.#handSeenAt = at;
    const hasHands = at - this.#handSeenAt < HANDS_AWAITED_MS;
    this.#periods.hands = hasHands ? PERIOD_MS.hands : NO_HANDS_PERIOD_MS;

    const isOver =
      models.length > 1
        ? this.#load(models) > BUDGET * MOST_STRETCH
        : this.#cost(models[0]) > SLOWEST_FRAME_MS;
    this.#overSince = isOver ? (this.#overSince ?? at) : null;
    if (this.#overSince === null || at - this.#overSince < PATIENCE_MS) return;
    this.drop(FIRST_TO_GO.filter((each) => models.includes(each))[0], at);
  }

  /** @type {(model: ModelName, now: number) => void} */
  drop(model, now) {
    this.dropped.push(model);
    this.#waitsMs[model] = clamp(2 * this.#waitsMs[model], FIRST_WAIT_MS, LONGEST_WAIT_MS);
    this.#costs[model] = []; // it is judged afresh
    this.#overSince = null;
    this.#changedAt = now;
  }

  /**
   * Brings back the model that went last, if it has waited and the others keep up.
   * @param {number} now
   */
  retry(now) {
    const last = this.dropped.at(-1);
    if (!last || this.#overSince !== null || now - this.#changedAt < this.#waitsMs[last]) return;
    this.dropped.pop();
    this.#changedAt = now;
  }

  /** @param {ModelName} model */
  #cost(model) {
    return median(this.#costs[model]) ?? 0;
  }

  /**
   * The share of the time that these models would take at full pace.
   * @param {ModelName[]} models
   */
  #load(models) {
    return models.reduce((sum, model) => sum + this.#cost(model) / this.#periods[model], 0);
  }
}
