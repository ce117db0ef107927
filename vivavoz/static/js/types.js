// The parts of the REST bodies that this client reads. docs/api.md describes them.

/** @typedef {"brisk" | "normal" | "patient" | "manual"} Patience */
/** @typedef {"behavioral" | "situational" | "technical" | "case" | "coding"} QuestionType */
/** @typedef {"content" | "communication" | "technical" | "soft_skills"} Dimension */
/** @typedef {Record<Dimension, number | null>} Dimensions */
/** @typedef {"questioning" | "evaluating" | "complete" | "abandoned"} State */
/** @typedef {"answered" | "early" | "time" | "idle"} EndReason */
/** @typedef {"typed" | "first" | "second" | "corrected"} TranscriptKind */
/** @typedef {{ start: number, end: number }} Span */

/**
 * @typedef {object} SetupChoices
 * @property {string} role
 * @property {string} industry
 * @property {"junior" | "mid" | "senior" | "executive"} level
 * @property {string | null} company_target
 * @property {number} duration_minutes
 * @property {number} question_count
 * @property {QuestionType[]} question_types
 * @property {"es-PE" | "es-AR" | "en"} language
 * @property {"audio" | "phone" | "text"} mode
 * @property {Patience} patience
 * @property {boolean} spoken_feedback
 */

/** @typedef {SetupChoices & { consent: boolean }} Config */

/**
 * @typedef {Config & {
 *   cv_text?: string,
 *   job_posting?: string,
 *   retry_of?: { session_id: string, question_id: string },
 * }} NewInterview
 */

/**
 * @typedef {object} LocalModel
 * @property {"off" | "starting" | "downloading" | "converting" | "ready" | "unavailable"} state
 * @property {number | null} progress
 * @property {"memory" | "disk" | "download" | "model" | "crash" | null} obstacle
 * @property {string} message
 */

/**
 * @typedef {object} Info
 * @property {LocalModel} local_model
 * @property {"builtin" | "llm"} examiner
 * @property {string[]} notices for whoever runs the server, in English
 * @property {("speech" | "lines")[]} sent_elsewhere
 * @property {Record<"questions" | "duration_minutes" | "answer_chars" | "document_chars" | "upload_bytes", number>} limits
 */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {QuestionType} type
 * @property {number} estimated_time_seconds
 * @property {string | null} follow_up_context
 * @property {number} number
 * @property {number} turn
 */

/**
 * @typedef {object} Quote
 * @property {string} text
 * @property {number | null} start_s
 * @property {number | null} end_s
 * @property {string | null} audio_url
 */

/**
 * @typedef {object} Score
 * @property {number | null} overall
 * @property {string | null} highlight
 * @property {string | null} tip
 * @property {Quote | null} quote
 * @property {string | null} examiner
 * @property {string | null} caveat
 * @property {boolean} pending
 * @property {boolean} structure_only
 * @property {Quote | null} misconduct
 * @property {boolean} poorly_heard
 */

/** @typedef {Score & { number: number }} Feedback */

/**
 * @typedef {object} Turn
 * @property {number} turn
 * @property {Question} question
 * @property {string | null} played
 * @property {string | null} answer
 * @property {string | null} code
 * @property {boolean} skipped
 * @property {TranscriptKind | null} transcript
 * @property {string | null} audio_url
 */

/**
 * @typedef {object} Interview
 * @property {string} session_id
 * @property {Config} config
 * @property {EndReason | null} end_reason
 * @property {number} total_questions
 * @property {number} time_remaining_seconds
 * @property {boolean} clock_running
 * @property {Question | null} question
 * @property {Turn[]} turns
 * @property {Feedback[]} feedback
 */

/**
 * @typedef {object} Fluency
 * @property {number} duration_s
 * @property {number | null} wpm
 * @property {number | null} articulation_wpm
 * @property {number} pause_count
 * @property {number | null} pause_mean_s
 * @property {number | null} pause_longest_s
 * @property {number} long_pause_count
 * @property {number | null} mean_run_words
 * @property {number} filler_count
 * @property {number | null} fillers_per_minute
 * @property {number | null} fillers_per_100_words
 * @property {number} self_correction_count
 * @property {number | null} latency_s
 * @property {number | null} first_word_latency_s
 * @property {number | null} pitch_range_st
 * @property {number | null} loudness_sd_db
 * @property {boolean | null} even_cadence
 * @property {Span[]} pauses
 * @property {(Span & { text: string })[]} fillers
 */

/** @typedef {"situation" | "task" | "action" | "result"} StarPart */
/** @typedef {{ text: string, star: StarPart | null, filler: boolean }} Segment */
/** @typedef {Turn & { segments: Segment[], fluency: Fluency | null, spans: Span[] }} MarkedTurn */
/** @typedef {{ area: string, description: string, quote: Quote }} Claim */
/** @typedef {{ title: string, duration_minutes: number, steps: string[] }} Exercise */
/** @typedef {Claim & { action: string, exercise: Exercise }} Improvement */
/** @typedef {Record<"relevance" | "feedback", number | null>} Rating */

/**
 * @typedef {object} QuestionReport
 * @property {number} number
 * @property {string} id
 * @property {string} text
 * @property {Score} score
 * @property {Dimensions} dimension_scores
 * @property {MarkedTurn[]} turns
 * @property {Rating} rating
 */

/**
 * @typedef {object} Comparison
 * @property {string} session_id
 * @property {string} created_at
 * @property {number} score_change
 * @property {Dimensions} dimension_changes
 * @property {string[]} examiners
 */

/** @typedef {{ session_id: string, question: QuestionReport, score_change: number | null }} EarlierAttempt */

/**
 * @typedef {object} Report
 * @property {number} scored_questions
 * @property {boolean} partial
 * @property {boolean} structure_only
 * @property {string} session_id
 * @property {string} created_at
 * @property {EndReason} end_reason
 * @property {Config} config
 * @property {number} active_seconds
 * @property {number | null} final_score
 * @property {Dimensions} dimension_scores
 * @property {{ row: string, dimensions: Dimensions }} weights
 * @property {string | null} summary
 * @property {Claim[]} strength_details
 * @property {Improvement[]} improvements
 * @property {{ text: string, shown: boolean, quote: Quote | null }[]} requirements
 * @property {Comparison | null} comparison
 * @property {EarlierAttempt | null} earlier_attempt
 * @property {QuestionReport[]} questions
 * @property {Fluency | null} fluency
 * @property {string[]} examiners
 * @property {string[]} caveats
 * @property {TranscriptKind | "mixed" | null} transcript
 * @property {Record<"transcript" | "grades" | "review", boolean>} pending
 * @property {{ calls: number, cost_usd: number, unpriced_calls: number }} usage
 */

/**
 * @typedef {object} HistoryItem
 * @property {boolean} pending
 * @property {string} session_id
 * @property {string} created_at
 * @property {State} state
 * @property {number | null} final_score
 * @property {number} progress
 * @property {Config & { retry_of: object | null }} config
 */

/**
 * @typedef {object} History
 * @property {HistoryItem[]} interviews
 * @property {number} total
 * @property {boolean} has_more
 * @property {{ session_id: string, created_at: string, final_score: number }[]} trend
 */

export {};
