import { bearer } from "../account/credentials.js";
import { addressOf } from "../http.js";
import { pause } from "../ui/timer.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
const PATIENCE_MS = 30_000;
const CLOCK_READINGS = 3;
const PASSING = ["rate_limited", "unavailable", "internal", "bad_request"]; // the last: cut off

/** @type {Map<string, Promise<number>>} */
const offsets = new Map();

/** The server will never take this request. */
export class Refused extends Error {}

/** Sends in order, and outlasts a dead line. Each of its requests is safe to send twice. */
export class Outbox {
  #sessionId;
  #onRefused;
  #last = Promise.resolve();

  /**
   * @param {string} sessionId
   * @param {(code: string) => void} onRefused
   */
  constructor(sessionId, onRefused) {
    this.#sessionId = sessionId;
    this.#onRefused = onRefused;
  }

  /** @param {(offsetMs: number) => Promise<unknown>} send given the server's clock less ours */
  add(send) {
    this.#last = this.#last.then(async () => {
      try {
        await send(await clockOffset(this.#sessionId));
      } catch (error) {
        this.#onRefused(error instanceof Refused ? error.message : "internal");
      }
    });
    return this.#last;
  }

  /**
   * What is still unsent after the wait goes on in the background.
   * @param {number} mostMs
   */
  async emptied(mostMs) {
    await Promise.race([this.#last, pause(mostMs)]);
  }
}

/**
 * Tries until the server takes the request, or refuses it for good.
 * @param {string} url
 * @param {RequestInit} request
 */
export async function deliver(url, request = {}) {
  for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_RETRY_MS)) {
    const token = bearer();
    const sentAtMs = Date.now();
    const response = await fetch(url, {
      ...request,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      priority: "low", // the call's own requests come first
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => null);
    const tookMs = Date.now() - sentAtMs;
    const body = await response?.json().catch(() => null);
    if (response?.ok && (body || response.status === 204)) return { body, sentAtMs, tookMs };
    if (body?.error && !PASSING.includes(body.error.code)) throw new Refused(body.error.code);
    await pause(waitMs);
  }
}

/**
 * Read once, so that a piece that is sent again names the same part.
 * @param {string} id
 */
function clockOffset(id) {
  const offset = offsets.get(id) ?? readClock(id);
  offsets.set(id, offset);
  offset.catch(() => offsets.delete(id));
  return offset;
}

/** @param {string} id */
async function readClock(id) {
  const readings = [];
  while (readings.length < CLOCK_READINGS) {
    readings.push(await deliver(addressOf("GET /api/v1/sessions/{id}/clock", { id })));
  }
  const [{ body, sentAtMs, tookMs }] = readings.sort((a, b) => a.tookMs - b.tookMs);
  return 1000 * body.now - (sentAtMs + tookMs / 2);
}
