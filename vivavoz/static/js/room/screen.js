import * as api from "../api.js";
import { routes } from "../routes.js";
import { holdAnnouncements } from "../ui/announcer.js";
import { roomView } from "./room.js";
import { Session } from "./session.js";
import { soundCheckView } from "./sound-check.js";
import { SoundRig } from "./sound-rig.js";

/** @import { Screen } from "../routes.js" */

/**
 * The sound check, if the interview is a spoken one, and then the room.
 * @type {Screen}
 */
export async function interviewScreen({ id, left, show }) {
  const toReport = () => left.aborted || location.replace(routes.report(id));
  const [interview, info] = await Promise.all([api.interview(id).get(), api.info()]);
  if (left.aborted) return;
  if (!interview.question) return void toReport();

  const session = new Session(interview, interview.question, toReport);
  const rig = new SoundRig(left);
  left.addEventListener("abort", () => {
    session.hangUp();
    holdAnnouncements(false);
  });

  function checkSound() {
    session.hangUp();
    show((erased) => soundCheckView(rig, session, enter, erased));
    void rig.open();
  }

  /** @param {boolean} aloud */
  async function enter(aloud) {
    if (aloud && rig.sound) await session.dial(rig.sound);
    else rig.sound?.microphone.close();
    if (left.aborted) return session.hangUp();
    show((erased) => roomView(session, info, checkSound, erased));
  }

  if (interview.config.mode === "text") await enter(false);
  else checkSound();
}
