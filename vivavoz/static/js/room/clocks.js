// The time left, counted on from what the server last said.

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function sessionLeftS(session) {
  const { clock } = session.scene;
  if (!clock) return Infinity;
  // The server stops it when it loses the call, and with no line it cannot say so.
  const untilMs = session.lineLostAtMs ?? performance.now();
  const passedS = clock.isRunning ? Math.max(0, untilMs - session.fetchedAtMs) / 1000 : 0;
  return Math.max(0, clock.remainingS - passedS);
}

/**
 * The open question's time, if it has a limit. In a call it runs once the question is heard.
 * @param {Session} session
 */
export function answerTime(session, isTyping = session.typing) {
  const { question } = session.scene;
  if (!question?.deadline) return null;
  const { limitS, typingExtraS = 0 } = question.deadline;
  const extraS = isTyping && !session.isCorrecting ? typingExtraS : 0;
  const leftS = spokenLeftS(session, question.turn, question.deadline);
  return { limitS: limitS + extraS, remainingS: Math.max(0, leftS + extraS) };
}

/**
 * @param {Session} session
 * @param {number} turn
 * @param {import("./format.js").Deadline} deadline
 */
function spokenLeftS(session, turn, { limitS, remainingS, isPaused }) {
  if (!session.call) return remainingS - (isPaused ? 0 : sinceFetchS(session));
  const { clock } = session.call;
  return clock?.turn === turn ? (clock.endsAtMs - performance.now()) / 1000 : limitS;
}

/** @param {Session} session */
function sinceFetchS(session) {
  return (performance.now() - session.fetchedAtMs) / 1000;
}
