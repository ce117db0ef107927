import { attemptsScreen } from "./attempts.js";
import { resultScreen } from "./result.js";
import { runScreen } from "./run.js";
import { setsScreen } from "./sets.js";

/** @type {Record<string, import("../routes.js").Screen>} */
export default {
  drills: setsScreen,
  drill: runScreen,
  "drill-result": resultScreen,
  "drill-attempts": attemptsScreen,
};
