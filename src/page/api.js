// The public API, as any other front end would use it, and the answers that it has given so far.
//
// Drawing never waits for the service. It calls `need`, which gives an answer that is already here, or else sends the
// question and throws. The page is drawn again when the answer comes. So an answer can only ever be shown for the
// question that is on screen, however late it is.

import { HOME, followUpgrade } from "./home.js";
import { redraw } from "./redraw.js";

/**
 * @typedef {Record<string, string | number | bigint | boolean>} Fields
 * @typedef {{path: string, fields: Fields, isPosted?: boolean, items?: Fields[]}} Question A batch has `items`.
 * @typedef {{answer?: unknown, problem?: Problem, call?: AbortController, isNeeded: boolean, isLate?: boolean}} Entry
 *   `call` is there until the service has replied.
 */

/**
 * The value of some work, or the problem that stopped it. With neither, it is waiting for an answer, which may be late.
 * @template T
 * @typedef {{value?: T, problem?: Problem, isLate?: boolean}} Result
 */

/** Proxies refuse much longer addresses. */
const LONGEST_URL = 4000;
/** Twice the service's usual time limit. The call goes on after this, since that limit may have been raised. */
export const PATIENCE_MS = 10_000;
/** After this, a smaller answer is better than none. */
const LATE_MS = 1000;
const MOST_KEPT_ANSWERS = 60;
const TOO_LONG = { code: "refused", detail: "This game is too long for an address that the server accepts" };
const WAITING = Symbol("waiting for an answer");
const LATE = Symbol("waiting for an answer that is late");

/** @type {Map<string, Entry>} in order of use, with the most recent last */
const entries = new Map();

/** Why there is no answer. Beside the API's own codes there are `unreachable`, `slow` and `refused`. */
export class Problem extends Error {
  /** @param {{code: string, detail?: string, field?: string, reason?: string}} problem */
  constructor({ code, detail = "", field, reason }) {
    // The API's text starts with its name for the field, as in "moves[2]: is empty". The form shows the field instead.
    const text = detail.startsWith(`${field}: `) ? detail.slice(`${field}: `.length) : detail;
    super(text);
    /** The character of a game's rules that is at fault, counting from 1. */
    this.place = Number(/^at character (\d+) /.exec(text)?.[1] ?? 0);
    this.code = code;
    this.field = field;
    this.reason = reason;
    /** Whether the fault is not the question's, so that asking again may work. */
    this.isTemporary = ["unreachable", "slow", "overloaded", "internal", "body_timeout"].includes(code);
  }
}

/** @type {(detail: string, field?: string) => Problem} a fault that the page has found by itself */
export const refusal = (detail, field) => new Problem({ code: "refused", detail, field });

/** @param {Question} question */
export function urlOf({ path, fields }) {
  const query = new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  return `${HOME}${path}?${String(query).replaceAll("%2C", ",")}`;
}

/**
 * How to send a question: as a GET, unless it is too long for one.
 * @param {Question} question
 * @returns {{url: string, body?: string}}
 */
export function request({ path, fields, isPosted, items }) {
  const url = urlOf({ path, fields });
  if (url.length <= LONGEST_URL && !isPosted && !items) return { url };
  const body = JSON.stringify(items ?? fields, (_, value) => (typeof value === "bigint" ? String(value) : value));
  return { url: HOME + path, body };
}

/**
 * The text of a question's answer. It throws a `Problem` if there is none.
 * @type {(request: {url: string, body?: string}, signal?: AbortSignal) => Promise<string>}
 */
export async function fetchText({ url, body }, signal) {
  let problem;
  try {
    // The browser's cache may hold an answer from an earlier release of the service.
    const response = await fetch(url, { method: body ? "POST" : "GET", body, signal, cache: "no-cache" });
    if (response.ok) return await response.text();
    problem = response.status === 414 ? TOO_LONG : await response.json();
  } catch {
    // The connection failed, or the error is not JSON.
  }
  // An error that has no code and detail comes from a proxy, and not from the service.
  throw new Problem(problem?.code && problem.detail ? problem : { code: "unreachable" });
}

/** @type {(key: string, value: unknown) => unknown} The page holds every number, quoted or not, as a bigint. */
const toBigints = (_, value) =>
  typeof value === "number" || (typeof value === "string" && /^\d+$/.test(value)) ? BigInt(value) : value;

/**
 * @param {Question} question
 * @param {Entry} entry where to put the reply
 */
async function send(question, entry) {
  const { signal } = (entry.call = new AbortController());
  const lateTimer = setTimeout(() => {
    entry.isLate = true;
    redraw();
  }, LATE_MS);
  const slowTimer = setTimeout(() => {
    entry.problem = new Problem({ code: "slow" });
    redraw();
  }, PATIENCE_MS);
  try {
    entry.answer = JSON.parse(await fetchText(request(question), signal), toBigints);
    entry.problem = undefined;
  } catch (error) {
    entry.problem = error instanceof Problem ? error : new Problem({ code: "unreachable" });
  }
  clearTimeout(lateTimer);
  clearTimeout(slowTimer);
  entry.call = undefined;
  if (!signal.aborted) redraw();
}

/**
 * The answer to a question. Call it inside `attempt`, because it throws while there is none.
 * @param {Question} question
 * @returns {any}
 */
export function need(question) {
  const key = JSON.stringify(request(question));
  const entry = entries.get(key) ?? { isNeeded: true };
  if (!entries.delete(key)) send(question, entry);
  entries.set(key, entry);
  entry.isNeeded = true;
  if (entry.answer) return entry.answer;
  throw entry.problem ?? (entry.isLate ? LATE : WAITING);
}

/** @type {(path: string, items: Fields[]) => any[]} like `need`, for many questions to one route */
export function needAll(path, items) {
  const answers = need({ path: `${path}/batch`, fields: {}, items });
  for (const { error } of answers) if (error) throw new Problem(error);
  return answers;
}

/**
 * The value of some work, or nothing if it meets a problem with one of these codes.
 * @template T
 * @param {string[]} codes
 * @param {() => T} work
 */
export function unless(codes, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem && codes.includes(error.code)) return undefined;
    throw error;
  }
}

/**
 * Does as much of some work as the answers so far allow.
 * @template T
 * @param {() => T} work
 * @returns {Result<T>}
 */
export function attempt(work) {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Problem) return { problem: error };
    if (error === WAITING || error === LATE) return { isLate: error === LATE };
    throw error;
  }
}

/** Ends a drawing. It hangs up on the questions not needed, which stops their searches, and drops old answers. */
export function forgetUnneeded() {
  for (const [key, entry] of entries) {
    if (!entry.isNeeded && (entry.call || entry.problem?.isTemporary || entries.size > MOST_KEPT_ANSWERS)) forget(key);
    entry.isNeeded = false;
  }
}

/** Asks again every question that failed through no fault of its own. */
export function retry() {
  const failed = [...entries].filter(([, { problem }]) => problem?.isTemporary);
  for (const [key] of failed) forget(key);
  // The service may have been down for an upgrade.
  if (failed.length > 0) followUpgrade();
  redraw();
}

/** @param {string} key */
function forget(key) {
  entries.get(key)?.call?.abort();
  entries.delete(key);
}
