/** @import { Gate } from "./types.js" */

export const routes = {
  concepts: "#/concepts",
  concept: (/** @type {string} */ id) => `#/concept/${encodeURIComponent(id)}`,
  start: (/** @type {Gate} */ gate, /** @type {string} */ conceptId) =>
    `#/${gate}/${encodeURIComponent(conceptId)}`,
  exercise: (/** @type {string} */ exerciseId) => `#/exercise/${exerciseId}`,
  judge: (/** @type {string} */ conceptId) => `#/judge/${encodeURIComponent(conceptId)}`,
  room: (/** @type {string} */ sessionId) => `#/gate/${sessionId}`,
  verdict: (/** @type {string} */ sessionId) => `#/verdict/${sessionId}`,
};
