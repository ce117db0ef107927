import { addressOf, asForm, download, holdToken, request } from "../http.js";

/** @import { Choices, Locale } from "../gates/types.js" */
/** @import * as Api from "../schema/http.js" */
/** @import * as T from "./types.js" */

export const concepts = {
  list: () => request("GET /api/v1/concepts", {}),
  /** @param {Locale} language */
  ofPacks: (language) => request("GET /api/oral/concepts", { language }),
  /** @param {File} file @param {Locale} language */
  sections: (file, language) =>
    request("POST /api/v1/concepts/sections", {}, asForm({ file, language })),
  /** @param {string[]} tickets */
  draft: (tickets) => request("POST /api/v1/concepts/sections/drafts", {}, { tickets }),
  /** @param {Locale} language @param {T.Wording} wording */
  add: (language, wording) => request("POST /api/v1/concepts", {}, { language, wording }),
};

/** @param {string} concept_id */
export function concept(concept_id) {
  const at = { concept_id };
  return {
    get: () => request("GET /api/v1/concepts/{concept_id}", at),
    /** @param {T.Wording} wording @param {number} revision */
    save: (wording, revision) =>
      request("PUT /api/v1/concepts/{concept_id}", at, { wording, revision }),
    /** @param {number} revision */
    approve: (revision) => request("POST /api/v1/concepts/{concept_id}/approve", at, { revision }),
    /** @param {number} revision */
    redraft: (revision) => request("POST /api/v1/concepts/{concept_id}/redraft", at, { revision }),
    /** @param {Choices & Pick<Api.Trial, "kind">} start */
    trial: (start) => request("POST /api/v1/concepts/{concept_id}/try", at, asStart(start)),
    erase: () => request("DELETE /api/v1/concepts/{concept_id}", at),
  };
}

export const mocks = {
  list: () => request("GET /api/v1/mock-interviews", {}),
  /** @param {Api.NewMock} mock */
  add: (mock) => request("POST /api/v1/mock-interviews", {}, mock),
  /** @param {string} mock_id */
  erase: (mock_id) => request("DELETE /api/v1/mock-interviews/{mock_id}", { mock_id }),
};

export const classes = {
  list: () => request("GET /api/v1/classes", {}),
  /** @param {string} name @param {File} roster */
  open: (name, roster) => request("POST /api/v1/classes", {}, asForm({ name, roster })),
};

const CLASS = "/api/v1/classes/{class_id}";
const STUDENT = /** @type {const} */ (`${CLASS}/students/{student}`);
const ASSIGNMENT = /** @type {const} */ (`${CLASS}/assignments/{assignment_id}`);
const REOPENING = /** @type {const} */ (`${ASSIGNMENT}/reopenings/{student}`);
const ATTEMPT = /** @type {const} */ (`${CLASS}/attempts/{session_id}`);

/** @param {string} class_id */
export function group(class_id) {
  return {
    get: () => request(`GET ${CLASS}`, { class_id }),
    /** @param {string} name */
    rename: (name) => request(`PATCH ${CLASS}`, { class_id }, { name }),
    erase: () => request(`DELETE ${CLASS}`, { class_id }),
    cards: () => request(`GET ${CLASS}/cards`, { class_id }),
    /** @param {Api.NewStudent} student */
    enrol: (student) => request(`POST ${CLASS}/students`, { class_id }, student),
    /** @param {File} roster @param {boolean} preview */
    update: (roster, preview) =>
      request(`POST ${CLASS}/roster`, { class_id, preview }, asForm({ roster })),
    /** @param {Api.NewAssignment} assignment */
    assign: (assignment) => request(`POST ${CLASS}/assignments`, { class_id }, assignment),
    queue: () => request(`GET ${CLASS}/attempts`, { class_id }),
    /** @param {T.Scale} scale */
    gradebook: (scale) => request(`GET ${CLASS}/gradebook`, { class_id, scale }),
    /** @param {string} name @param {"csv" | "xlsx"} suffix @param {Record<string, string>} options */
    download: (name, suffix, options) =>
      download(
        addressOf(`GET ${CLASS}/gradebook.${suffix}`, { ...options, class_id }),
        `${name}.${suffix}`,
      ),
    /** @param {string} name @param {"csv" | "xlsx"} suffix @param {Record<string, string>} options */
    downloadLinks: (name, suffix, options) =>
      download(
        addressOf(`GET ${CLASS}/links.${suffix}`, { ...options, class_id }),
        `${name}.${suffix}`,
      ),

    /** @param {T.Student} student */
    student({ id }) {
      const at = { class_id, student: id };
      return {
        /** @param {Api.StudentChange} change */
        amend: (change) => request(`PATCH ${STUDENT}`, at, change),
        erase: () => request(`DELETE ${STUDENT}`, at),
        reissue: () => request(`POST ${STUDENT}/link`, at),
        revoke: () => request(`DELETE ${STUDENT}/link`, at),
      };
    },

    /** @param {T.Assignment} assignment */
    assignment({ assignment_id }) {
      const at = { class_id, assignment_id };
      return {
        /** @param {Api.Terms} terms */
        amend: (terms) => request(`PUT ${ASSIGNMENT}`, at, terms),
        erase: () => request(`DELETE ${ASSIGNMENT}`, at),
        /** @param {T.Student} student @param {Api.NewReopening} given */
        reopen: ({ id }, given) => request(`PUT ${REOPENING}`, { ...at, student: id }, given),
        /** @param {T.Student} student */
        undoReopening: ({ id }) => request(`DELETE ${REOPENING}`, { ...at, student: id }),
        needs: () => request(`GET ${ASSIGNMENT}/needs`, at),
        summary: () => request(`GET ${ASSIGNMENT}/summary`, at),
        /** @param {boolean} unreviewed_too */
        release: (unreviewed_too) => request(`POST ${ASSIGNMENT}/release`, at, { unreviewed_too }),
      };
    },

    /** @param {string} session_id */
    attempt(session_id) {
      const at = { class_id, session_id };
      return {
        get: () => request(`GET ${ATTEMPT}`, at),
        /** @param {Api.DecisionInput} decision */
        decide: (decision) => request(`POST ${ATTEMPT}/decision`, at, decision),
        /** @param {Api.DecisionInput} decision */
        preview: (decision) => request(`POST ${ATTEMPT}/decision/preview`, at, decision),
        /** @param {number} revision */
        release: (revision) => request(`POST ${ATTEMPT}/release`, at, { revision }),
        unrelease: () => request(`POST ${ATTEMPT}/unrelease`, at),
        /** @param {boolean} excused */
        excuse: (excused) => request(`POST ${ATTEMPT}/excuse`, at, { excused }),
      };
    },
  };
}

/**
 * What a student's link opens. Once an attempt is opened, the page holds that attempt's token
 * instead, which the room and the recordings need, until its next call here.
 * @param {string} secret
 */
export function link(secret) {
  /** @type {typeof request} */
  function call(route, parameters, body) {
    holdToken(secret, secret);
    return request(route, parameters, body);
  }

  /** @param {T.Opened} opened */
  function hold(opened) {
    holdToken(secret, opened.token);
    return opened;
  }

  return {
    desk: () => call("GET /api/v1/student", {}),
    /** @param {string} assignment_id @param {Choices} start */
    start: (assignment_id, start) =>
      call(
        "POST /api/v1/student/assignments/{assignment_id}/start",
        { assignment_id },
        asStart(start),
      ).then(hold),
    /** @param {File} file */
    readProject: (file) => call("POST /api/v1/student/project", {}, asForm({ file })),
    /** @param {string} session_id */
    result: (session_id) => call("GET /api/v1/student/attempts/{session_id}", { session_id }),
    /** @param {string} session_id */
    open: (session_id) =>
      call("POST /api/v1/student/attempts/{session_id}/token", { session_id }).then(hold),
    /** @param {string} session_id @param {string} reason */
    appeal: (session_id, reason) =>
      call("POST /api/v1/student/attempts/{session_id}/appeal", { session_id }, { reason }),
  };
}

/** @type {(choices: Choices) => Api.Trial} */
const asStart = ({ warmUp, ...others }) => ({ ...others, warm_up: warmUp });
