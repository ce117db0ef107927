import { request } from "../http.js";
import { forget, PASSING } from "../storage.js";
import { keepLogin } from "./credentials.js";

/** @typedef {"learner" | "teacher" | "admin"} Role */

/**
 * @typedef {object} Me
 * @property {string | null} name null for the local user, who has no login
 * @property {Role} role
 * @property {Record<"audio" | "words" | "scores", number | null>} kept_days
 */

/** @type {Me | null} Null until known, and for someone who is not logged in. */
export let me = null;

export async function identify() {
  return (me ??= /** @type {Me} */ (await request("GET", "me")));
}

export function forgetLogin() {
  me = null;
  keepLogin(null);
}

/** The next person at this computer finds nothing of this one's. */
export function leave() {
  forgetLogin();
  forget("setup");
  PASSING.forEach(forget);
  location.replace("#/");
  location.reload();
}
