/** A failure with a stable code, from the server or from not reaching it. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message = code) {
    super(message);
    this.code = code;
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
 * @param {"GET" | "POST" | "PUT"} method
 * @param {string} path under /api/v1
 * @param {object} [body] sent as JSON unless it is a form
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const content =
    body === undefined || body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`api/v1/${path}`, { method, ...content }).catch(() => {
    throw new ApiError("offline");
  });
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  throw new ApiError(reply?.error?.code ?? "internal", reply?.error?.message);
}
