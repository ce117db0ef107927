// The ways in which an answer, or the whole session, comes to an end.

import { ApiError, hasCode } from "../http.js";

/** @import { Session } from "./session.js" */

const HAND_IN_MS = 20_000;

/** @param {Session} session */
export async function submitTyped(session) {
  const { draft } = session;
  if (draft.isEmpty) throw new ApiError("empty_answer");
  draft.isSpent = true;
  if (session.isCorrecting) return submitCorrected(session);
  try {
    await session.format.respond(draft);
  } catch (error) {
    draft.isSpent = false;
    if (!hasCode(error, "turn_taken")) throw error;
    session.fault = error;
  }
  await session.refresh();
}

/** @param {Session} session */
export async function submitSpoken(session) {
  const { call, draft } = session;
  // The call waits for speech, so code with no word said goes in as a typed answer.
  if (draft.hasNewCode && !call?.hasSpoken && !call?.transcript) return submitTyped(session);
  session.sendCode();
  call?.send({ type: "done" });
}

/** @param {Session} session */
export async function skip(session) {
  session.draft.isSpent = true;
  if (session.call?.line === "live") return session.call.send({ type: "skip" });
  await session.format.skip?.(session.question.turn);
  await session.refresh();
}

/**
 * The time for a typed answer has run out: it goes in as it stands.
 * @param {Session} session
 */
export async function timeOut(session) {
  if (session.draft.isSpent || session.mayRunLate) return;
  if (!session.draft.isEmpty) await submitTyped(session);
  else if (!session.call && session.format.skip) await skip(session);
}

/** @param {Session} session */
export async function finish(session) {
  if (!session.format.dropsUnfinished) await submitUnfinished(session);
  session.hangUp();
  session.changed();
  await session.format.end();
  session.onOver();
}

/** @param {Session} session */
async function submitUnfinished(session) {
  const { call, draft } = session;
  const isSpeaking = call?.line === "live" && (call.transcript || call.floor === "hearing");
  if (isSpeaking && !session.typing && session.scene.question) {
    await submitSpoken(session);
    await movedOn(session, draft.turn);
  } else if (!draft.isEmpty && !draft.isSpent) {
    await submitTyped(session).catch((error) => {
      if (!hasCode(error, "interview_over")) throw error;
    });
  }
}

/** @param {Session} session */
async function submitCorrected(session) {
  const { draft } = session;
  session.call?.send({ type: "done", text: draft.text });
  await movedOn(session, draft.turn);
  if (session.scene.question?.turn === draft.turn) draft.isSpent = false;
  else session.setTyping(false);
}

/**
 * @param {Session} session
 * @param {number} turn
 */
function movedOn(session, turn) {
  return session.until(() => session.scene.question?.turn !== turn, HAND_IN_MS);
}
