import { request } from "../http.js";
import { keepLogin, startAfresh } from "./credentials.js";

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

export function leave() {
  forgetLogin();
  startAfresh();
}
