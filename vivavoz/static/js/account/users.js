import { request } from "../http.js";
import { t } from "../i18n.js";
import { button, field, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, refill } from "../ui/dom.js";
import { box, hint, named } from "../ui/parts.js";
import { nameInput, passwordInput } from "./fields.js";
import { leave, me } from "./me.js";

/** @import { Role } from "./me.js" */
/** @typedef {import("../schema/http.js").User} User */

const ROLES = /** @type {const} */ (["learner", "teacher", "admin"]);

/** @type {import("../routes.js").Screen} */
export async function usersScreen({ show }) {
  let users = await request("GET /api/v1/users", {});

  show(() => {
    const search = h("input", { type: "text", autocomplete: "off", oninput: draw });
    const list = h("ul", { class: "users card" });

    function draw() {
      const found = users.filter(({ name }) => name.includes(search.value.trim().toLowerCase()));
      const rows = found.map((user) => row(user, reload));
      if (rows.length) refill(list, rows);
      else fill(list, h("li", { class: "hint" }, t("users.no_match")));
    }

    async function reload() {
      users = await request("GET /api/v1/users", {});
      draw();
    }

    draw();
    return box(
      "narrow stack loose",
      box(
        "row spread",
        h("h1", {}, t("users.title")),
        button(t("users.add"), () => add(reload), { look: "primary" }),
      ),
      field(t("users.find"), search),
      list,
    );
  });
}

/**
 * @param {User} user
 * @param {() => Promise<void>} reload
 */
function row(user, reload) {
  const at = { name: user.name };
  const isMe = user.name === me?.name;

  function edit() {
    const role = roleSelect(user.role);
    const password = Object.assign(passwordInput("new"), { required: false });
    return openDialog({
      title: user.name,
      content: [
        field(t("users.role"), role),
        !isMe && field(t("account.password.new"), password, t("users.password.hint")),
      ],
      confirm: t("account.save"),
      action: () =>
        request("PATCH /api/v1/users/{name}", at, {
          role: roleIn(role),
          password: password.value || null,
        }).then(isMe && role.value !== user.role ? leave : reload),
    });
  }

  const erase = () =>
    openDialog({
      title: t("users.erase.title", { name: user.name }),
      content: h("p", {}, t("users.erase.text")),
      confirm: t("account.erase.confirm"),
      action: () => request("DELETE /api/v1/users/{name}", at).then(reload),
    });

  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("strong", {}, user.name),
      hint(t(`role.${user.role}`), !user.has_password && t("users.keys_only")),
    ),
    button(named(t("users.edit"), user.name), edit, { look: "quiet", id: `edit-${user.name}` }),
    !isMe && button(named(t("users.erase"), user.name), erase, { look: "quiet danger" }),
  );
}

/** @param {() => Promise<void>} reload */
function add(reload) {
  const [name, password, role] = [nameInput("off"), passwordInput("new"), roleSelect("learner")];
  return openDialog({
    title: t("users.add"),
    content: [
      field(t("account.name"), name, t("users.name.hint")),
      field(t("account.password"), password, t("account.password.hint")),
      field(t("users.role"), role),
    ],
    confirm: t("account.save"),
    async action() {
      const user = { name: name.value, password: password.value, role: roleIn(role) };
      await request("POST /api/v1/users", {}, user);
      await reload();
    },
  });
}

/** @param {Role} chosen */
function roleSelect(chosen) {
  const label = (/** @type {Role} */ role) => t(`role.${role}`);
  return select(ROLES, label, chosen, () => {});
}

/** @param {HTMLSelectElement} select */
function roleIn(select) {
  return /** @type {Role} */ (select.value);
}
