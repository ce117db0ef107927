import { asForm, download, holdToken, request } from "../http.js";

/** @import { Choices, Locale, Project } from "../gates/types.js" */
/** @import * as T from "./types.js" */

export const concepts = {
  /** @type {() => Promise<T.ConceptSummary[]>} */
  list: () => request("GET", "concepts"),
  /** @type {(language: Locale) => Promise<{ conceptId: string, name: string }[]>} */
  ofPacks: (language) => request("GET", `../oral/concepts?language=${language}`),
  /** @type {(file: File, language: Locale) => Promise<{ concepts: T.OwnConcept[], fallback_reason: string | null }>} */
  draft: (file, language) => request("POST", "concepts/drafts", asForm({ file, language })),
  /** @type {(language: Locale, wording: T.Wording) => Promise<T.OwnConcept>} */
  add: (language, wording) => request("POST", "concepts", { language, wording }),
};

/** @param {string} id */
export function concept(id) {
  const path = `concepts/${encodeURIComponent(id)}`;
  return {
    /** @type {() => Promise<T.OwnConcept>} */
    get: () => request("GET", path),
    /** @type {(wording: T.Wording) => Promise<T.OwnConcept>} */
    save: (wording) => request("PUT", path, { wording }),
    /** @type {(revision: number) => Promise<T.OwnConcept>} */
    approve: (revision) => request("POST", `${path}/approve`, { revision }),
    /** @type {() => Promise<T.OwnConcept>} */
    redraft: () => request("POST", `${path}/redraft`),
    /** @type {(start: Choices & { kind: T.Kind }) => Promise<T.Opened>} */
    trial: (start) => request("POST", `${path}/try`, asStart(start)),
    erase: () => request("DELETE", path),
  };
}

export const classes = {
  /** @type {() => Promise<T.ClassSummary[]>} */
  list: () => request("GET", "classes"),
  /** @type {(name: string, roster: File) => Promise<T.Class>} */
  open: (name, roster) => request("POST", "classes", asForm({ name, roster })),
};

/** @param {string} id */
export function group(id) {
  const path = `classes/${encodeURIComponent(id)}`;
  return {
    /** @type {() => Promise<T.Class>} */
    get: () => request("GET", path),
    rename: (/** @type {string} */ name) => request("PATCH", path, { name }),
    erase: () => request("DELETE", path),
    /** @type {() => Promise<(T.Student & { qr: string })[]>} */
    cards: () => request("GET", `${path}/cards`),
    enrol: (/** @type {object} */ student) => request("POST", `${path}/students`, student),
    assign: (/** @type {object} */ assignment) =>
      request("POST", `${path}/assignments`, assignment),
    /** @type {() => Promise<T.Attempt[]>} */
    queue: () => request("GET", `${path}/attempts`),
    /** @type {(scale: T.Scale) => Promise<T.Gradebook>} */
    gradebook: (scale) => request("GET", `${path}/gradebook?scale=${scale}`),
    /** @type {(name: string, suffix: "csv" | "xlsx", options: Record<string, string>) => Promise<void>} */
    download: (name, suffix, options) =>
      download(
        `api/v1/${path}/gradebook.${suffix}?${new URLSearchParams(options)}`,
        `${name}.${suffix}`,
      ),

    /** @param {T.Student} student */
    student({ id }) {
      const at = `${path}/students/${id}`;
      return {
        amend: (/** @type {object} */ change) => request("PATCH", at, change),
        erase: () => request("DELETE", at),
        reissue: () => request("POST", `${at}/link`),
        revoke: () => request("DELETE", `${at}/link`),
      };
    },

    /** @param {T.Assignment} assignment */
    assignment({ assignment_id }) {
      const at = `${path}/assignments/${assignment_id}`;
      return {
        amend: (/** @type {object} */ terms) => request("PUT", at, terms),
        erase: () => request("DELETE", at),
        /** @type {() => Promise<T.Summary>} */
        summary: () => request("GET", `${at}/summary`),
        /** @type {(unreviewed_too: boolean) => Promise<{ released: number, held: number }>} */
        release: (unreviewed_too) => request("POST", `${at}/release`, { unreviewed_too }),
      };
    },

    /** @param {string} sessionId */
    attempt(sessionId) {
      const at = `${path}/attempts/${encodeURIComponent(sessionId)}`;
      return {
        /** @type {() => Promise<T.Review>} */
        get: () => request("GET", at),
        decide: (/** @type {object} */ decision) => request("POST", `${at}/decision`, decision),
        release: () => request("POST", `${at}/release`),
        excuse: (/** @type {boolean} */ excused) => request("POST", `${at}/excuse`, { excused }),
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
  function call(method, path, body) {
    holdToken(secret, secret);
    return request(method, `student${path}`, body);
  }

  /** @param {T.Opened} opened */
  function hold(opened) {
    holdToken(secret, opened.token);
    return opened;
  }

  return {
    /** @type {() => Promise<T.Desk>} */
    desk: () => call("GET", ""),
    /** @type {(assignmentId: string, start: Choices) => Promise<T.Opened>} */
    start: (id, start) => call("POST", `/assignments/${id}/start`, asStart(start)).then(hold),
    /** @type {(file: File) => Promise<Project>} */
    readProject: (file) => call("POST", "/project", asForm({ file })),
    /** @type {(sessionId: string) => Promise<T.OwnResult>} */
    result: (id) => call("GET", `/attempts/${id}`),
    /** @type {(sessionId: string) => Promise<T.Opened>} */
    open: (id) => call("POST", `/attempts/${id}/token`).then(hold),
    /** @type {(sessionId: string, reason: string) => Promise<unknown>} */
    appeal: (id, reason) => call("POST", `/attempts/${id}/appeal`, { reason }),
  };
}

/** @type {(choices: Choices) => object} */
const asStart = ({ warmUp, ...others }) => ({ ...others, warm_up: warmUp });
