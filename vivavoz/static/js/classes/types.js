// The bodies of the classes' routes, as far as the pages read them. docs/classes.md describes them.

/** @import { Transcript } from "../drills/types.js" */
/** @import { Gate, Locale, Result, RubricLine, Verdict } from "../gates/types.js" */

/** @typedef {Gate | "drill"} Kind */
/** @typedef {"0-20" | "0-100" | "pass"} Scale */
/** @typedef {"provisional" | "borderline" | "poorly_heard" | "edited" | "typed" | "late" | "appealed"} Flag */
/** @typedef {{ field: string, code: string }} Problem */

/**
 * @typedef {object} ConceptSummary
 * @property {string} concept_id
 * @property {string} name
 * @property {Locale} language
 * @property {"draft" | "approved" | "edited"} state
 * @property {string} source
 * @property {string} passage
 * @property {string | null} drafted_by
 * @property {number} revision
 */

/** @typedef {Record<string, any>} Wording one language of a pack's concept, or a part of it */
/** @typedef {ConceptSummary & { wording: Wording, advice: Problem[] }} OwnConcept */

/** @typedef {{ extra_time: number, speech_signals: boolean, may_type: boolean }} Accommodations */

/**
 * @typedef {object} Student
 * @property {string} id
 * @property {string} student_id
 * @property {string} name
 * @property {string | null} link
 * @property {Accommodations} accommodations
 */

/**
 * @typedef {object} Terms
 * @property {string} title
 * @property {string | null} opens_at
 * @property {string | null} closes_at
 * @property {number} attempts
 * @property {boolean} typing_counts
 * @property {number} pass_score
 */

/** @typedef {Terms & { assignment_id: string, kind: Kind, language: Locale, window: "upcoming" | "open" | "closed" }} Assignment */
/** @typedef {{ class_id: string, name: string, created_at: string, student_count: number }} ClassSummary */
/** @typedef {ClassSummary & { students: Student[], assignments: Assignment[], links_local_only: boolean }} Class */

/**
 * @typedef {object} AttemptFacts
 * @property {string} session_id
 * @property {string} assignment_id
 * @property {number} number
 * @property {string} started_at
 * @property {"in_progress" | "grading" | "graded" | "unheard" | "expired"} state
 * @property {boolean} counts
 * @property {boolean} released
 * @property {boolean} appealed
 * @property {number | null} score
 * @property {Result | null} result
 */

/**
 * @typedef {AttemptFacts & { student_id: string, name: string, flags: Flag[], needs_review: boolean,
 *   reviewed: boolean, excused: boolean, typed_in_vain: boolean }} Attempt
 */

/**
 * @typedef {import("../gates/types.js").Decision & { by: string, result: Result | null,
 *   dimensionScores: Partial<Record<RubricLine | "overall", number>> }} Decision
 */

/** @typedef {import("../types.js").Quote & { line: RubricLine, turn: number }} Clip */
/** @typedef {Verdict & { language: Locale }} GateResult */

/**
 * @typedef {Attempt & { gate: (GateResult & { missedKeyPoints: string[] }) | null,
 *   drill: Transcript | null, clips: Clip[], history: Decision[] }} Review
 */

/**
 * @typedef {object} Cell
 * @property {"absent" | "in_progress" | "grading" | "unrated" | "typed" | "provisional" | "graded"} status
 * @property {boolean | number | null} grade
 * @property {string | null} session_id
 */

/** @typedef {{ assignments: Assignment[], rows: { student_id: string, name: string, grades: Cell[] }[] }} Gradebook */

/**
 * @typedef {object} Summary
 * @property {number} students
 * @property {number} absent
 * @property {number} graded
 * @property {Record<Result, number>} results
 * @property {{ text: string, students: number }[]} missed
 * @property {number | null} retry_rate
 * @property {number} tried_again
 * @property {number} reviewed
 * @property {number | null} agreement
 */

/** @typedef {{ session_id: string, token: string, kind: Kind }} Opened */
/** @typedef {Assignment & { attempts_left: number, can_start: boolean, sat: AttemptFacts[] }} OwnAssignment */
/** @typedef {{ class_name: string, student_id: string, name: string, accommodations: Accommodations, assignments: OwnAssignment[] }} Desk */
/** @typedef {AttemptFacts & { gate: GateResult | null, drill: Transcript | null, history: Decision[] }} OwnResult */

export {};
