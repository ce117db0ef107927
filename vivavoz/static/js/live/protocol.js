// The events of a live call, and what a transport must do to carry them.

/** @import { Patience } from "../types.js" */

/** @typedef {import("../schema/socket.js").State["state"]} Floor */
/** @typedef {{ patience: Patience, half_duplex: boolean }} CallOptions */

/** @typedef {import("../schema/socket.js").ClientEvent} ClientEvent */
/** @typedef {import("../schema/socket.js").ServerEvent} ServerEvent */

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
