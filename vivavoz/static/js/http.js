import { bearer } from "./account/credentials.js";

export { holdToken, isHeld, ownTabUrl } from "./account/credentials.js";

/** @import { Routes } from "./schema/http.js" */

/** A failure with a stable code, from the server or from not reaching it. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {{ code: string, row: number | null, values: Record<string, string | number> }[]} faults
   *   of an uploaded file
   */
  constructor(code, message = code, faults = []) {
    super(message);
    this.code = code;
    this.faults = faults;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function hasCode(error, code) {
  return error instanceof ApiError && error.code === code;
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route its method and its path
 * @param {Routes[Route]["parameters"]} parameters those that the path does not name are the query
 * @param {Routes[Route]["body"]} [body] sent as JSON unless it is a form
 * @returns {Promise<Routes[Route]["reply"]>}
 */
export async function request(route, parameters, body) {
  const response = await send(route.split(" ")[0], addressOf(route, parameters), body ?? undefined);
  return response.status === 204 ? null : response.json().catch(unreachable);
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["parameters"]} parameters
 */
export function addressOf(route, parameters) {
  let path = route.split(" ")[1].slice(1); // relative, since a proxy may add a folder
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null || value === undefined) continue;
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, encodeURIComponent(value));
    else query.set(name, String(value));
  }
  return String(query) ? `${path}?${query}` : path;
}

/** @param {Record<string, string | File>} fields */
export function asForm(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

/**
 * An address that a player can open, which cannot send a token itself. Revoke it after use.
 * @param {string} url as the server gave it
 */
export async function blobUrl(url) {
  const response = await send("GET", url.replace(/^\//, "")); // a proxy may add a folder
  return URL.createObjectURL(await response.blob().catch(unreachable));
}

/**
 * @param {string} url as for `blobUrl`
 * @param {string} filename
 */
export async function download(url, filename) {
  saveAs(await blobUrl(url), filename);
}

/**
 * @param {string} href of a blob, which is revoked afterwards
 * @param {string} filename
 */
export function saveAs(href, filename) {
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [content]
 */
async function send(method, url, content) {
  const isJson = content !== undefined && !(content instanceof FormData);
  const body = isJson ? JSON.stringify(content) : content;
  const headers = new Headers(isJson ? { "Content-Type": "application/json" } : {});
  const token = bearer();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(url, { method, headers, body }).catch(unreachable);
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new ApiError(error?.code ?? "internal", error?.message, error?.faults);
}

/** @returns {never} */
function unreachable() {
  throw new ApiError("offline");
}
