/** @typedef {"gaze" | "smile" | "posture" | "gestures" | "face_touch" | "fidgeting"} Measure */
/** @typedef {"face" | "body" | "hands"} ModelName */

/**
 * @typedef {"denied" | "missing" | "busy" | "unplugged"} NoPicture
 * @typedef {"ready" | "covered" | "no_face" | "second_face"} View
 * @typedef {"off" | "opening" | "loading" | "slow" | "unavailable" | NoPicture | View} CameraState
 */

/**
 * Null is what was not seen, is turned off, or was dropped for speed. See docs/camera.md.
 * @typedef {object} Figures
 * @property {number | null} looking share of the frames, like the next four
 * @property {number | null} smiling
 * @property {number | null} gesturing
 * @property {number | null} touching_face
 * @property {number | null} fidgeting
 * @property {number | null} shoulder_tilt degrees; above 0, the person's right shoulder is lower
 * @property {number | null} lean change in apparent size; above 0, toward the camera
 * @property {number | null} sway shoulder widths
 */

/** @typedef {{ [Name in keyof Figures]?: "off" | "slow" }} Unmeasured what was not tried, and why */

/**
 * One second, from `performance.now()` = `at`.
 * @typedef {Figures & { at: number, unmeasured: Unmeasured }} Sample
 */

/**
 * A landmark, measured in picture heights from the top left. `z` grows away from the camera.
 * @typedef {{ x: number, y: number, z: number, visibility?: number }} Point
 */

/** @typedef {{ width: number, height: number, values: Uint8Array }} Thumbnail brightness, 0-255 */

/**
 * What one model found in one frame.
 * @typedef {object} Sight
 * @property {ModelName} model
 * @property {number} at when the frame was taken
 * @property {number} aspect the picture's width over its height
 * @property {Point[][]} found the landmarks of each face, body or hand
 * @property {Thumbnail} [thumbnail] comes with faces
 */

export {};
