/** @type {typeof import("./es.js").default} */
const strings = {
  "role.learner": "Learner",
  "role.teacher": "Teacher",
  "role.admin": "Admin",

  "https.missing": "This connection is not secure",
  "https.missing.text":
    "Without https, the browser withholds the microphone, and others could read what you type. You can answer in writing; ask whoever runs Vivavoz to turn on https.",

  "login.title": "Log in to Vivavoz",
  "login.submit": "Log in",
  "login.help": "No account, or forgot the password?",
  "login.help.ask": "Ask whoever runs this Vivavoz.",
  "login.help.admin": "If that is you, make the first account on the server:",
  "login.help.name": "NAME",

  "account.title": "Your account",
  "account.name": "User name",
  "account.password": "Password",
  "account.password.current": "Current password",
  "account.password.new": "New password",
  "account.password.hint": "At least 10 characters. A short phrase will do.",
  "account.password.changed": "Your password is changed, and you are logged out elsewhere.",
  "account.change_password": "Change the password",
  "account.log_out": "Log out",
  "account.save": "Save",
  "account.local": "On this computer alone",
  "account.local.text":
    "Vivavoz asks for no password here: whoever uses this computer sees your interviews.",
  "account.share": "To have logins, make your own. You will keep all that is stored:",
  "account.data": "Your data",
  "account.data.text": "What you say is stored encrypted, and is deleted after this long.",
  "account.export": "Download everything",
  "account.erase": "Erase everything",
  "account.erase.title": "Erase all your data?",
  "account.erase.text":
    "Your account, interviews, recordings, scores and levels will be erased. This cannot be undone.",
  "account.erase.classes":
    "These classes go too, with their students’ answers and grades. Download their gradebooks first if you need them.",
  "account.erase.class": "{name} (students: {count})",
  "account.erase.local":
    "Every interview, recording, score and level in this Vivavoz will be erased. This cannot be undone.",
  "account.erase.confirm": "Erase for good",

  "kept.audio": "Voice recordings",
  "kept.video": "Video recordings",
  "kept.words": "Answers, CVs and reports",
  "kept.scores": "Scores",
  "kept.day": "1 day",
  "kept.days": "{days} days",
  "kept.forever": "No limit",

  "old.title": "Older results",
  "old.text": "Their answers have been deleted; the result remains.",
  "old.pass": "Pass",
  "old.retry": "Retry",
  "old.fail": "Not passed",

  "users.title": "Users",
  "users.add": "Add a user",
  "users.find": "Find by name",
  "users.no_match": "Nobody has that name.",
  "users.role": "Role",
  "users.keys_only": "API keys only",
  "users.edit": "Edit",
  "users.erase": "Erase",
  "users.name.hint": "No spaces. An email address will do.",
  "users.password.hint": "Leave it empty to keep the old one.",
  "users.erase.title": "Erase {name}?",
  "users.erase.text":
    "Their account, their keys and all that they stored, for others too, will be erased. This cannot be undone.",

  "error.bad_login": "The name or the password is wrong.",
  "error.wrong_password": "That is not your password.",
  "error.weak_password": "The password needs at least 10 characters.",
  "error.bad_name":
    "A user name has letters, digits or . @ + - _, with no spaces, and cannot be “local”.",
  "error.name_taken": "Someone already has that user name.",
  "error.last_admin": "This is the only admin. Make another one first.",
  "error.login_required": "You need to log in. Reload the page.",
  "error.forbidden": "Your account may not do that.",
  "error.token_only": "Your link opens this interview alone.",
  "error.rate_limited": "Too many tries in a row. Wait a couple of minutes.",
  "error.too_many_calls": "You have too many calls open. Hang up another first.",
  "error.unavailable": "The server is not available just now. Try again in a moment.",
};

export default strings;
