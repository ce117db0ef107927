// The bodies of the drill routes, as far as the pages read them.

/** @import { Fluency, Score } from "../types.js" */

/**
 * @typedef {object} SetSummary
 * @property {string} questionset_id
 * @property {string} version
 * @property {string} content_hash
 * @property {"rrhh" | "tecnico"} target
 * @property {"es-PE" | "es-AR" | "en"} language
 * @property {number} question_count
 * @property {number} total_time_sec
 * @property {boolean} shipped
 */

/** @typedef {{ line: number | null, field: string, rule: string, message: string, detail: string }} Finding */

/**
 * @typedef {object} DrillQuestion
 * @property {number} turn
 * @property {string} text
 * @property {"1_frase" | "2_frases" | "binario"} closure_rule
 * @property {number} max_time_sec
 */

/**
 * @typedef {object} Facts
 * @property {string} session_id
 * @property {string} created_at
 * @property {SetSummary} questionset
 * @property {"text" | "audio" | "phone"} mode
 * @property {number} time_factor
 */

/** @typedef {Facts & { question: DrillQuestion | null, remaining_s: number | null }} Drill */

/**
 * @typedef {object} DrillAnswer
 * @property {DrillQuestion} question
 * @property {string} objective
 * @property {string | null} answer
 * @property {"time" | "closure" | null} cut
 * @property {string} overflow
 * @property {boolean} skipped
 * @property {number} repeats
 * @property {number | null} took_s
 * @property {Fluency | null} fluency
 * @property {string | null} audio_url
 * @property {Score | null} score
 */

/**
 * @typedef {Facts & { answers: DrillAnswer[], fluency: Fluency | null, graded: boolean,
 *   score: number | null, pending: boolean, withheld: boolean }} Transcript
 */

export {};
