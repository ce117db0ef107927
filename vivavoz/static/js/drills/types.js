// The pages' names for the server's types.

/** @import * as Api from "../schema/http.js" */

/** @typedef {Api.SetSummary} SetSummary */
/** @typedef {Api.Finding} Finding */
/** @typedef {Api.DrillQuestion} DrillQuestion */
/** @typedef {Api.Drill} Drill */
/** @typedef {Api.DrillAnswer} DrillAnswer */
/** @typedef {Api.DrillTranscript} Transcript */

export {};
