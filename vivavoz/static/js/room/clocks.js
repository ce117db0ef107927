// The time left, counted on from what the server last said.

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function sessionLeftS(session) {
  const { clock } = session.scene;
  if (!clock) return Infinity;
  return Math.max(0, clock.remainingS - (clock.isRunning ? sinceFetchS(session) : 0));
}

/**
 * The open question's time, if it has a limit. In a call it runs once the question is heard.
 * @param {Session} session
 */
export function answerTime(session) {
  const { question } = session.scene;
  if (!question?.deadline) return null;
  const { limitS, remainingS, isPaused } = question.deadline;
  const spentS = isPaused ? 0 : sinceFetchS(session);
  if (!session.call) return { limitS, remainingS: Math.max(0, remainingS - spentS) };
  const { clock } = session.call;
  if (clock?.turn !== question.turn) return { limitS, remainingS: limitS };
  const leftS = Math.max(0, clock.endsAtMs - performance.now()) / 1000;
  return { limitS: clock.limitS, remainingS: leftS };
}

/** @param {Session} session */
function sinceFetchS(session) {
  return (performance.now() - session.fetchedAtMs) / 1000;
}
