import { accountScreen } from "./account.js";
import { usersScreen } from "./users.js";

/** @type {Record<string, import("../routes.js").Screen>} */
export default { account: accountScreen, users: usersScreen };
