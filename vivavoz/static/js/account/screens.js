import { accountScreen } from "./account.js";
import { modelScreen } from "./model/screen.js";
import { usersScreen } from "./users.js";

/** @type {Record<string, import("../routes.js").Screen>} */
export default { account: accountScreen, users: usersScreen, model: modelScreen };
