// The public API, as any other front end would use it. Sizes stay strings or bigints from end to end.

/**
 * @typedef {Record<string, string | string[]>} Fields
 * @typedef {{path: string, fields: Fields}} Question
 * @typedef {{n: string, winner: "first" | "second", winning_moves: number[], best_move: number | null}} Answer
 * @typedef {{kind: "stones" | "multiplication", n: bigint, moves: number[], rule: string}} Game
 */

/** Proxies refuse much longer addresses. */
const LONGEST_URL = 4000;

/** An error that the service described, or that kept it from answering. */
export class Problem extends Error {
  /** @param {{detail: string, field?: string}} problem */
  constructor({ detail, field }) {
    super(detail);
    this.field = field;
  }
}

/**
 * How to send a question: a GET, which can be cached, unless it is too long for one.
 * @param {Question} question
 * @returns {{url: string, body?: string}}
 */
export function request({ path, fields }) {
  const url = new URL(path, document.baseURI).href;
  const query = new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  const whole = `${url}?${String(query).replaceAll("%2C", ",")}`;
  return whole.length <= LONGEST_URL ? { url: whole } : { url, body: JSON.stringify(fields) };
}

/** @param {Question} question */
export function curl(question) {
  const { url, body } = request(question);
  const quoted = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;
  return body ? `curl ${quoted(url)} -d ${quoted(body)}` : `curl ${quoted(url)}`;
}

/**
 * The question about a game's position: its pile, or its product.
 * @param {Game} game
 * @param {bigint} position
 * @returns {Question}
 */
export function about({ kind, n, moves, rule }, position) {
  /** @type {Fields} */
  const sizes = kind === "stones" ? { n: String(position) } : { n: String(n), p: String(position) };
  return { path: kind, fields: { ...sizes, moves: moves.map(String), rule } };
}

/** One question at a time. Asking again hangs up on the last, whose answer is then never seen. */
export class Line {
  #current = new AbortController();

  hangUp() {
    this.#current.abort();
  }

  /**
   * @param {Question} question
   * @returns {Promise<any>} the answer; or never settles, if a later question has replaced this one
   */
  async ask(question) {
    this.hangUp();
    const { signal } = (this.#current = new AbortController());
    const { url, body } = request(question);
    const reply = await fetch(url, { method: body ? "POST" : "GET", body, signal })
      .then(async (response) => ({ ok: response.ok, json: await response.json() }))
      .catch(() => ({ ok: false, json: { detail: "The service did not answer. Check the connection, and try again." } }));
    if (signal.aborted) return new Promise(() => {});
    if (!reply.ok) throw new Problem(reply.json);
    return reply.json;
  }
}

/**
 * The text of a problem. Anything else is a bug in the page, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Problem) return error.message;
  throw error;
}
