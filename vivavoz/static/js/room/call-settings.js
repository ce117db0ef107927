import { t } from "../i18n.js";
import { disclosure } from "../ui/controls.js";
import { halfDuplexField, patienceField } from "../ui/voice-options.js";

/** @param {import("./session.js").Session} session */
export function callSettings(session) {
  const { patience, half_duplex: halfDuplex } = session.options;
  return (
    session.call &&
    disclosure(
      t("room.settings"),
      patienceField(patience, (chosen) => session.configure({ patience: chosen })),
      halfDuplexField(halfDuplex, (on) => session.configure({ half_duplex: on })),
    )
  );
}
