// The video that this tab has yet to send. It outlives the room, and is lost with the tab.

const LATE_MS = 15_000;

/** @type {Set<{ id: string, sinceMs: number, sent: Promise<void> }>} */
const waiting = new Set();

/** @param {BeforeUnloadEvent} event */
function askBeforeClosing(event) {
  if ([...waiting].some(({ id }) => isLate(id))) event.preventDefault();
}

/**
 * @param {string} id the interview's
 * @param {Promise<void>} sent resolves once the piece is taken, or refused
 */
export function trackPiece(id, sent) {
  const piece = { id, sinceMs: performance.now(), sent };
  waiting.add(piece);
  addEventListener("beforeunload", askBeforeClosing);
  void sent.then(() => {
    waiting.delete(piece);
    if (!waiting.size) removeEventListener("beforeunload", askBeforeClosing);
  });
}

/** @param {string} id */
export function isLate(id) {
  return [...waiting].some((each) => each.id === id && performance.now() - each.sinceMs > LATE_MS);
}

/**
 * Resolves when the last piece has gone. Undefined if it has already.
 * @param {string} id
 */
export function lastPiece(id) {
  return [...waiting].findLast((each) => each.id === id)?.sent;
}
