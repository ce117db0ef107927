// The pages' names for the server's types.

/** @import * as Api from "../schema/http.js" */

/** @typedef {Api.Assignment["kind"]} Kind */
/** @typedef {Api.Gradebook["scale"]} Scale */
/** @typedef {Api.ClassroomAttempt["flags"][number]} Flag */
/** @typedef {Api.Problem} Problem */
/** @typedef {Api.ConceptSummary} ConceptSummary */
/** @typedef {Api.OwnConcept} OwnConcept */
/** @typedef {Required<Api.ClassroomAccommodations>} Accommodations */
/** @typedef {Api.Student} Student */
/** @typedef {Pick<Api.Assignment, keyof Api.Terms>} Terms */
/** @typedef {Api.Assignment} Assignment */
/** @typedef {Api.ClassSummary} ClassSummary */
/** @typedef {Api.Class} Class */
/** @typedef {Api.AttemptFacts} AttemptFacts */
/** @typedef {Api.ClassroomAttempt} Attempt */
/** @typedef {Api.DecisionOutput} Decision */
/** @typedef {Api.Clip} Clip */
/** @typedef {NonNullable<Api.OwnResult["gate"]>} GateResult */
/** @typedef {Api.AttemptReview} Review */
/** @typedef {Api.Cell} Cell */
/** @typedef {Api.Gradebook} Gradebook */
/** @typedef {Api.Summary} Summary */
/** @typedef {Api.Opened} Opened */
/** @typedef {Api.OwnAssignment} OwnAssignment */
/** @typedef {Api.Desk} Desk */
/** @typedef {Api.OwnResult} OwnResult */

/** @typedef {Record<string, any>} Wording one language of a pack's concept, or a part of it */

export {};
