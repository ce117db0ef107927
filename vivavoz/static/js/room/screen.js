import * as api from "../api.js";
import { callScreen } from "../phone/call-screen.js";
import { remember } from "../storage.js";
import { jobFormat, jobPanels } from "./job.js";
import { openRoom, openSession } from "./open.js";

/** @import { Screen } from "../routes.js" */

/** @type {Screen} */
export async function interviewScreen(visit) {
  const [interview, info] = await Promise.all([api.interview(visit.id).get(), api.info()]);
  const session = openSession(visit, jobFormat(interview, info), interview);
  if (!session) return;
  remember("lastRoom", visit.id);
  if (interview.config.mode === "phone" && interview.question) callScreen(visit, session);
  else if (interview.config.mode === "video") {
    const { videoPanels } = await import("../video-room/panels.js"); // few visits need the camera
    if (visit.left.aborted) return; // or nothing would ever close it
    await openRoom(visit, session, { ...jobPanels, ...videoPanels(session, visit.left) });
  } else await openRoom(visit, session, jobPanels);
}
