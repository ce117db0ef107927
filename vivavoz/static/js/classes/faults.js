// The server says in English what is wrong with a file or a wording. The commonest are reworded.

import { t } from "../i18n.js";
import { ApiError } from "../http.js";
import { h } from "../ui/dom.js";
import { alarm, explain } from "../ui/notices.js";

const LISTS = ["bad_roster", "bad_question_list", "bad_file"];
const KNOWN = /** @type {const} */ ([
  ["duplicate", /^the id “(?<text>.*)” is also in row (?<row>\d+)/],
  ["no_name", /^“(?<text>.*)” has no name/],
  ["no_id", /^“(?<text>.*)” has no id/],
  ["rounded", /^the spreadsheet has turned the id into “(?<text>.*)”/],
  ["number", /^the name is a number, “(?<text>.*)”/],
  ["garbled", /^the accents of “(?<text>.*)” are garbled/],
  ["same_column", /^“(?<text>.*)” and “(?<other>.*)” could be the same column/],
  ["spilt", /^it has more cells than the header.* “(?<text>.)”/],
  ["quote", /^a quotation mark/],
  ["format", /^It is an \.xls|^Its text cannot be read/],
  ["sheets", /^The sheets (?<text>.*) each hold a list/],
  ["roster_header", /is a header\. A roster/],
  ["list_header", /is a header\. A question list/],
  ["empty", /^It lists 0 students|^There is no question/],
  ["no_question", /^it has an answer and no question/],
  ["too_long", /too long to follow by ear/],
  ["unspeakable", /which a voice cannot say/],
  ["several", /^asks more than one question/],
  ["language", /^seems to be in another language/],
  ["dialect", /^does not suit/],
  ["humiliating", /^may humiliate/],
  ["personal", /^seems to ask about the student's own/],
]);

/** @param {string} line */
export function reword(line) {
  const [, row, said] = /^(?:Row (\d+): )?(.*)/.exec(line) ?? [];
  const [name, pattern] = KNOWN.find(([, pattern]) => pattern.test(said)) ?? [];
  const text = name ? t(`class.fault.${name}`, pattern?.exec(said)?.groups) : said;
  return row ? t("class.fault.row", { row, text }) : text;
}

/** @param {unknown} error */
export function faultNotice(error) {
  if (!(error instanceof ApiError && LISTS.includes(error.code))) return alarm(explain(error));
  const lines = error.message.split("\n").map((line) => h("li", {}, reword(line)));
  return alarm(h("strong", {}, t("class.fault.title")), h("ul", { class: "bullets" }, lines));
}
