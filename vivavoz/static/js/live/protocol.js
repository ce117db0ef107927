// The events of a live call, and what a transport must do to carry them.

/** @import { Patience } from "../types.js" */

/** @typedef {"speaking" | "listening" | "hearing" | "thinking"} Floor */
/** @typedef {{ patience: Patience, half_duplex: boolean }} CallOptions */

/**
 * @typedef {(
 *   | ({ type: "hello", token: string } & CallOptions)
 *   | ({ type: "configure" } & CallOptions)
 *   | { type: "played", utterance_id: string | number }
 *   | { type: "done", text?: string }
 *   | { type: "restart" | "repeat" | "skip" }
 *   | { type: "code", text: string }
 *   | { type: "typing", active: boolean }
 * )} ClientEvent
 */

/**
 * @typedef {(
 *   | { type: "ready", sample_rate: number }
 *   | { type: "queued", position: number }
 *   | { type: "speech_start", utterance_id: string | number, kind: string, text: string }
 *   | { type: "speech_end", utterance_id: string | number }
 *   | { type: "pause" | "resume" | "clear" | "updated" | "ended" }
 *   | { type: "state", state: Floor }
 *   | { type: "turn", turn: number }
 *   | { type: "clock", turn: number, limit_s: number, remaining_s: number }
 *   | { type: "transcript", text: string }
 *   | { type: "answer", turn: number, text: string }
 *   | { type: "error", code: string, message: string }
 * )} ServerEvent
 */

/**
 * @typedef {object} Transport
 * @property {(event: ClientEvent) => void} send dropped unless the line is open
 * @property {(frame: ArrayBuffer) => void} sendAudio
 * @property {() => void} close after which the listener hears nothing
 */

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(event: ServerEvent) => void} event
 * @property {(pcm: ArrayBuffer) => void} audio
 * @property {(how: { retry: boolean }) => void} closed
 */

export {};
