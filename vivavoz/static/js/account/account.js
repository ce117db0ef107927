import { download, request } from "../http.js";
import { dateTime, t, tOr } from "../i18n.js";
import { announce } from "../ui/announcer.js";
import { button, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { faultPlace } from "../ui/forms.js";
import { notice } from "../ui/notices.js";
import { box, hint, linkButton } from "../ui/parts.js";
import { scoreBadge } from "../ui/scores.js";
import { keepLogin } from "./credentials.js";
import { passwordInput } from "./fields.js";
import { firstAdmin } from "./login.js";
import { identify, leave } from "./me.js";

/** @import { Me } from "./me.js" */
/** @typedef {import("../schema/http.js").OldScore} OldScore */

/** @type {import("../routes.js").Screen} */
export async function accountScreen({ show }) {
  const [me, scores] = await Promise.all([identify(), request("GET /api/v1/me/old-scores", {})]);
  show(() =>
    box(
      "narrow stack loose",
      h("h1", {}, t("account.title")),
      me.name ? identity(me) : localUser(),
      me.role === "admin" && model(),
      me.role === "admin" && platforms(),
      data(me),
      scores.length > 0 && oldScores(scores),
    ),
  );
}

function localUser() {
  return card(t("account.local"), h("p", {}, t("account.local.text")), firstAdmin("account.share"));
}

function model() {
  const open = box("row actions", linkButton("#/model", t("model.open")));
  return card(t("model.title"), h("p", {}, t("model.text")), open);
}

function platforms() {
  const open = box("row actions", linkButton("#/platforms", t("lti.platforms.open")));
  return card(t("lti.platforms"), h("p", {}, t("lti.platforms.text")), open);
}

/** @param {Me} me */
function identity({ name, role }) {
  const status = box("stack");
  const logOut = () => request("POST /api/v1/logout", {}).then(leave, leave);
  return h(
    "section",
    { class: "card stack" },
    box("row", h("h2", {}, name), h("span", { class: "tag indigo" }, t(`role.${role}`))),
    box(
      "row actions",
      button(t("account.log_out"), logOut),
      button(t("account.change_password"), () => changePassword(status)),
      role === "admin" && linkButton("#/users", t("users.title")),
    ),
    status,
  );
}

/** @param {HTMLElement} status */
function changePassword(status) {
  const [old, fresh] = [passwordInput("current"), passwordInput("new")];
  return openDialog({
    title: t("account.change_password"),
    content: [
      field(t("account.password.current"), old),
      field(t("account.password.new"), fresh, t("account.password.hint")),
    ],
    confirm: t("account.save"),
    async action() {
      const body = { password: old.value, new_password: fresh.value };
      keepLogin((await request("PUT /api/v1/me/password", {}, body)).token);
      fill(status, notice("chilca", t("account.password.changed")));
      announce(t("account.password.changed"));
    },
  });
}

/** @param {Me} me */
function data(me) {
  const { fault, told } = faultPlace();
  const save = told(() => download("api/v1/me/export", "vivavoz.zip"));
  const rows = /** @type {const} */ (["audio", "video", "words", "scores"]).map((kind) => {
    const days = me.kept_days[kind];
    const time = days ? t(days > 1 ? "kept.days" : "kept.day", { days }) : t("kept.forever");
    return h("tr", {}, h("th", { scope: "row" }, t(`kept.${kind}`)), h("td", {}, time));
  });
  return card(
    t("account.data"),
    h("p", {}, t("account.data.text")),
    h("table", { class: "kept" }, h("tbody", {}, rows)),
    box(
      "row actions",
      button(t("account.export"), save, { icon: "download" }),
      button(
        t("account.erase"),
        told(() => erase(me)),
        { look: "danger" },
      ),
    ),
    fault,
  );
}

/** @param {Me} me */
async function erase({ name, role }) {
  const password = passwordInput("current");
  const classes = role === "learner" ? [] : await request("GET /api/v1/classes", {});
  const names = classes.map(({ name, student_count: count }) =>
    h("li", {}, t("account.erase.class", { name, count })),
  );
  return openDialog({
    title: t("account.erase.title"),
    content: [
      h("p", {}, t(name ? "account.erase.text" : "account.erase.local")),
      names.length > 0 &&
        notice("cochineal", t("account.erase.classes"), h("ul", { class: "bullets" }, names)),
      name && field(t("account.password"), password),
    ],
    confirm: t("account.erase.confirm"),
    action: () => request("POST /api/v1/me/erase", {}, { password: password.value }).then(leave),
  });
}

/** @param {OldScore[]} scores */
function oldScores(scores) {
  const items = scores.map(({ subject, created_at, score, result }) =>
    h(
      "li",
      { class: "row" },
      scoreBadge(score),
      h("div", {}, h("strong", {}, subject), hint(dateTime(created_at))),
      result && h("span", { class: "tag indigo" }, tOr(`old.${result}`, result)),
    ),
  );
  return card(t("old.title"), h("p", {}, t("old.text")), h("ul", { class: "stack" }, items));
}

/**
 * @param {string} title
 * @param {Node[]} content
 */
function card(title, ...content) {
  return h("section", { class: "card stack" }, h("h2", {}, title), content);
}
