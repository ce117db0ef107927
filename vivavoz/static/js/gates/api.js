import { asForm, request } from "../http.js";

/** @import { Critique, Exercise, Locale, Project, Sitting, Standing, Start, Verdict } from "./types.js" */

const ORAL = "../oral";

/** @type {(language: Locale) => Promise<Standing[]>} */
export const levels = (language) => request("GET", `${ORAL}/levels?language=${language}`);

/** @type {(setup: Start) => Promise<{ sessionId: string }>} */
export const start = (setup) => request("POST", `${ORAL}/start`, setup);

/** @type {(file: File) => Promise<Project>} */
export const readProject = (file) => request("POST", `${ORAL}/project`, asForm({ file }));

/**
 * The routes of one attempt. Its own token opens them all.
 * @param {string} sessionId
 */
export function sitting(sessionId) {
  const path = `${ORAL}/sessions/${encodeURIComponent(sessionId)}`;
  return {
    /** @type {() => Promise<Sitting>} */
    get: () => request("GET", path),
    /** @type {(answer: { turnNumber: number, transcriptText?: string, skip?: true }) => Promise<unknown>} */
    respond: (answer) => request("POST", `${ORAL}/respond`, { sessionId, ...answer }),
    /** @type {() => Promise<Sitting>} */
    stop: () => request("POST", `${path}/stop`),
    /** @type {() => Promise<Sitting>} */
    resume: () => request("POST", `${path}/resume`),
    /** @type {() => Promise<Verdict>} */
    verdict: () => request("POST", `${ORAL}/verdict`, { sessionId }),
    /** @type {() => Promise<Verdict>} */
    markRead: () => request("POST", `${path}/read`),
    /** @type {(reason: string) => Promise<Verdict>} */
    appeal: (reason) => request("POST", `${path}/appeal`, { reason }),
  };
}

export const judging = {
  /** @type {(conceptId: string) => Promise<Exercise[]>} */
  list: (conceptId) => request("GET", `${ORAL}/judging?${new URLSearchParams({ conceptId })}`),
  /** @type {(setup: { conceptId: string, language: Locale, errorCount: number }) => Promise<Exercise>} */
  create: (setup) => request("POST", `${ORAL}/judging`, setup),
  /** @type {(id: string) => Promise<Exercise>} */
  get: (id) => request("GET", `${ORAL}/judging/${encodeURIComponent(id)}`),
  /** @type {(id: string, critique: Critique) => Promise<Exercise>} */
  handIn: (id, critique) =>
    request("POST", `${ORAL}/judging/${encodeURIComponent(id)}/critique`, critique),
};
