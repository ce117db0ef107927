import { asForm, request } from "../http.js";

/** @import { Drill, Finding, SetSummary, Transcript } from "./types.js" */

export const routes = {
  sets: "#/drills",
  run: (/** @type {string} */ id) => `#/drill/${id}`,
  result: (/** @type {string} */ id) => `#/drill-result/${id}`,
  attempts: (/** @type {SetSummary} */ { questionset_id, version }) =>
    `#/drill-attempts/${new URLSearchParams({ questionset_id, version })}`,
};

/** @type {() => Promise<{ questionsets: SetSummary[] }>} */
export const sets = () => request("GET", "questionsets");

/** @type {(file: File) => Promise<{ faults: Finding[], warnings: Finding[] }>} */
export const check = (file) => request("POST", "questionsets/check", asForm({ file }));

/** @type {(file: File) => Promise<SetSummary>} */
export const store = (file) => request("POST", "questionsets", asForm({ file }));

/** @type {(query: string) => Promise<{ questionset: SetSummary, attempts: Transcript[] }>} */
export const attempts = (query) => request("GET", `drills?${query}`);

/**
 * @param {SetSummary} set
 * @param {{ mode: Drill["mode"], consent: boolean }} options
 */
export async function start({ questionset_id, version }, options) {
  const created = await request("POST", "drills", { questionset_id, version, ...options });
  location.assign(routes.run(created.session_id));
}

/**
 * The routes of one run.
 * @param {string} id
 */
export function drill(id) {
  const path = `drills/${encodeURIComponent(id)}`;
  return {
    transcriptUrl: `/api/v1/${path}/transcript`,
    /** @type {() => Promise<Drill>} */
    get: () => request("GET", path),
    startClock: () => request("POST", `${path}/clock`),
    /** @type {(answer: { turn: number, text: string }) => Promise<unknown>} */
    respond: ({ turn, text }) => request("POST", `${path}/respond`, { turn, response_text: text }),
    /** @type {(turn: number) => Promise<unknown>} */
    skip: (turn) => request("POST", `${path}/skip`, { turn }),
    complete: () => request("POST", `${path}/complete`),
    /** @type {() => Promise<Transcript>} */
    transcript: () => request("GET", `${path}/transcript`),
    /** @type {() => Promise<Transcript>} */
    grade: () => request("POST", `${path}/grades`),
  };
}
