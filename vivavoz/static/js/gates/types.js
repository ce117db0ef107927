// The parts of the /api/oral bodies that this client reads. docs/oral-gates.md describes them.

/** @typedef {"quick_check" | "defense" | "socratic" | "teach"} Gate */
/** @typedef {"pass" | "retry" | "fail"} Result */
/** @typedef {"es-AR" | "es-PE" | "en"} Locale */
/** @typedef {{ readme: string, tree: string[] }} Project */

/**
 * @typedef {(
 *   | "warm_up" | "explain" | "first_follow_up" | "second_follow_up"
 *   | "tour" | "decisions" | "debugging"
 *   | "false_claim" | "tradeoff" | "link" | "reflection"
 *   | "setting" | "lesson" | "summary" | "debrief"
 * )} Phase
 */

/**
 * @typedef {(
 *   | "coherence" | "reactivity" | "depth"
 *   | "ownership" | "debugging" | "tradeoffs"
 *   | "error_detection" | "tradeoff_defense" | "cross_concept" | "metacognition"
 *   | "misconception_correction" | "adaptation" | "uncertainty" | "summary_errors"
 *   | "detection" | "correction" | "completeness_judgment"
 * )} RubricLine
 */

/**
 * @typedef {object} Rung
 * @property {number} level the one that it leads to
 * @property {Gate} assessmentType
 * @property {boolean} written
 * @property {"none" | "questioning" | "stopped" | "pending" | Result} oral
 * @property {boolean} provisional
 * @property {string | null} sessionId
 * @property {string | null} opensAt
 * @property {boolean} mustReread
 * @property {string | null} section
 * @property {boolean} mayPractice
 * @property {{ sessionId: string, createdAt: string, outcome: Rung["oral"] }[]} attempts
 */

/**
 * @typedef {object} Standing
 * @property {string} conceptId
 * @property {string} name
 * @property {string} subject
 * @property {number} level
 * @property {Rung[]} steps
 */

/**
 * What is left to whoever takes it.
 * @typedef {object} Choices
 * @property {"audio" | "text"} mode
 * @property {boolean} consent
 * @property {boolean} warmUp
 * @property {import("../types.js").Patience} patience
 * @property {Project} [project]
 */

/** @typedef {Choices & { conceptId: string, assessmentType: Gate, language: Locale }} Start */

/** @typedef {{ title: string, text: string, diff: string | null }} Material */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {number} turnNumber
 * @property {Phase} phase
 * @property {boolean} hint
 * @property {number} limitSeconds
 * @property {Material | null} material
 */

/**
 * @typedef {object} Sitting
 * @property {string} sessionId
 * @property {string} conceptId
 * @property {string} conceptName
 * @property {Gate} assessmentType
 * @property {Locale} language
 * @property {"audio" | "phone" | "text"} mode
 * @property {boolean} consent
 * @property {import("../types.js").Patience} patience
 * @property {boolean} practice
 * @property {string} createdAt
 * @property {"questioning" | "stopped" | "finished"} state
 * @property {string | null} resumesAt
 * @property {Phase[]} phases
 * @property {Phase} phase
 * @property {boolean} clockRunning
 * @property {number} timeRemainingSeconds
 * @property {Question | null} question
 * @property {number} retakesLeft
 * @property {{ question: Question, answer: string | null }[]} turns
 */

/**
 * @typedef {object} Highlight
 * @property {RubricLine} dimension
 * @property {string} text
 * @property {number | null} startSeconds
 * @property {number | null} endSeconds
 * @property {string | null} audioUrl
 */

/** @typedef {{ dimension: RubricLine, score: number | null, reason: string }} RubricRow */

/**
 * @typedef {object} Said
 * @property {number} turnNumber
 * @property {Phase} phase
 * @property {string} question
 * @property {string} answer
 * @property {"audio" | "text"} mode
 * @property {number} startSeconds
 * @property {number} endSeconds
 * @property {string | null} audioUrl
 */

/**
 * @typedef {object} Decision
 * @property {string} at
 * @property {"confirmed" | "overridden" | "appealed" | "released"} kind
 * @property {string} reason
 */

/**
 * @typedef {object} Verdict
 * @property {(Omit<Highlight, "dimension"> & { idea: string })[]} contradictions
 * @property {boolean} withheld
 * @property {Result | null} result
 * @property {number} passMark
 * @property {string} feedback
 * @property {RubricRow[]} rubric
 * @property {Highlight[]} transcriptHighlights
 * @property {boolean} partial
 * @property {boolean} provisional
 * @property {boolean} pending
 * @property {string | null} examiner
 * @property {string | null} section
 * @property {boolean} mustReread
 * @property {string | null} opensAt
 * @property {number} durationSeconds
 * @property {Said[]} transcript
 * @property {Decision[]} history
 */

/** @typedef {Record<"right" | "wrong" | "missing" | "assumed", string>} Critique */

/**
 * @typedef {object} PlantedError
 * @property {string} text a sentence of the exercise, word for word
 * @property {"wrong_fact" | "confused_concepts" | "overgeneralization" | "omission" | "hidden_assumption" | "misleading"} kind
 * @property {"missed" | "noticed" | "loosely_corrected" | "corrected"} outcome
 * @property {string | null} quote
 * @property {string | null} correction
 */

/**
 * @typedef {object} Grade
 * @property {boolean} pending
 * @property {Partial<Record<RubricLine, number>>} dimensionScores
 * @property {string} feedback
 * @property {PlantedError[]} errors
 * @property {number} falseAlarms
 * @property {string} grader
 * @property {boolean} provisional
 */

/**
 * @typedef {object} Exercise
 * @property {string} exerciseId
 * @property {string} conceptId
 * @property {string} conceptName
 * @property {Locale} language
 * @property {string} createdAt
 * @property {string} text
 * @property {number} errorCount
 * @property {Critique | null} critique
 * @property {Grade | null} grade
 */

export {};
