// A teacher takes a gate on her own concept, as her students would.

import { sitting } from "../gates/api.js";
import { pageHeading } from "../gates/parts.js";
import { Upload } from "../gates/project.js";
import { roomScreen } from "../gates/room.js";
import { startForm, usualChoices } from "../gates/start-form.js";
import { t } from "../i18n.js";
import { field, select } from "../ui/controls.js";
import { refill } from "../ui/dom.js";
import { showLive } from "../ui/live.js";
import { loading } from "../ui/notices.js";
import { box, hint } from "../ui/parts.js";
import * as api from "./api.js";
import { conceptName } from "./concepts.js";
import { GATES, kindName, PAGE } from "./parts.js";
import { gateReport } from "./report.js";
import { routes } from "./routes.js";
import { FINAL_STOP, outline } from "./start.js";

/** @import { Gate } from "../gates/types.js" */
/** @import { Screen } from "../routes.js" */

/** @type {Screen} */
export async function trialScreen(visit) {
  const own = api.concept(visit.id);
  const name = conceptName(await own.get());
  const plan = { ...usualChoices(), kind: /** @type {Gate} */ ("quick_check") };
  const upload = new Upload();

  async function begin() {
    const { session_id: id } = await own.trial(plan);
    await roomScreen(
      { ...visit, id },
      { resultRoute: routes.trialResult(id), wording: FINAL_STOP },
    );
  }

  visit.show((erased) => {
    const element = box("classes setup");

    /** @param {Gate} kind */
    function draw(kind) {
      plan.kind = kind;
      refill(
        element,
        box(
          "stack loose",
          pageHeading(
            [routes.concept(visit.id), name],
            t("class.trial"),
            hint(t("class.trial.text")),
          ),
          field(t("class.kind"), select(GATES, kindName, kind, draw, { id: "kind" })),
          outline(kind),
        ),
        startForm({ kind, plan, upload, grading: t("class.ai.text"), begin }, erased),
      );
    }

    draw(plan.kind);
    return element;
  });
}

/** @type {Screen} */
export async function trialResultScreen(visit) {
  const attempt = sitting(visit.id);
  const { conceptId, conceptName: concept, language } = await attempt.get();
  visit.show(() => loading(t("gate.grading")));
  await showLive(
    visit,
    attempt.verdict,
    (verdict) => [
      pageHeading(
        [routes.concept(conceptId), concept],
        t("gate.verdict", { concept }),
        hint(t("class.trial.text")),
      ),
      gateReport({ ...verdict, language }),
    ],
    { look: `${PAGE} history`, isPending: ({ pending }) => pending },
  );
}
