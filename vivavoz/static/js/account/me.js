import { request } from "../http.js";
import { forget, PASSING } from "../storage.js";
import { keepLogin } from "./credentials.js";

/** @typedef {import("../schema/http.js").Me} Me */
/** @typedef {Me["role"]} Role */

/** @type {Me | null} Null until known, and for someone who is not logged in. */
export let me = null;

export async function identify() {
  return (me ??= await request("GET /api/v1/me", {}));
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
