import { asForm, request } from "./http.js";

/** @import { History, Info, Interview, NewInterview, Rating, Report } from "./types.js" */

/** @type {() => Promise<Info>} */
export const info = () => request("GET", "info");

/** @type {(setup: NewInterview) => Promise<{ session_id: string }>} */
export const create = (setup) => request("POST", "interviews", setup);

/** @type {(role: string, offset: number) => Promise<History>} */
export const history = (role, offset) =>
  request("GET", `interviews/history?${new URLSearchParams({ role, offset: String(offset) })}`);

/** @type {(id: string) => Promise<{ token: string }>} */
export const sessionToken = (id) => request("POST", `sessions/${encodeURIComponent(id)}/token`);

/** @type {(file: File) => Promise<{ text: string }>} */
export const readDocument = (file) => request("POST", "documents", asForm({ file }));

/**
 * The routes of one interview.
 * @param {string} id
 */
export function interview(id) {
  const path = `interviews/${encodeURIComponent(id)}`;
  return {
    /** @type {() => Promise<Interview>} */
    get: () => request("GET", path),
    /** @type {(answer: { turn: number, response_text: string, code?: string, wait_for_grade: boolean }) => Promise<unknown>} */
    respond: (answer) => request("POST", `${path}/respond`, answer),
    /** @type {(turn: number) => Promise<unknown>} */
    skip: (turn) => request("POST", `${path}/skip`, { turn }),
    /** @type {(turn: number, text: string) => Promise<unknown>} */
    correct: (turn, text) => request("PUT", `${path}/turns/${turn}/transcript`, { text }),
    /** @type {(turn: number) => Promise<unknown>} */
    redo: (turn) => request("POST", `${path}/turns/${turn}/redo`),
    /** @type {(number: number, rating: Partial<Rating>) => Promise<Rating>} */
    rate: (number, rating) => request("PUT", `${path}/questions/${number}/rating`, rating),
    /** @type {() => Promise<Report>} */
    complete: () => request("POST", `${path}/complete`),
    /** @type {() => Promise<Report>} */
    report: () => request("GET", `${path}/report`),
  };
}
