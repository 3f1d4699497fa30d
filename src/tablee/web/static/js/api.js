// Calls to the server.

import { lang, say } from "./words.js";

const PATIENCE_MS = 60_000;
const FILE_PATIENCE_MS = 30 * 60_000;

export class Refused extends Error {
  /** @param {string} message @param {number} status 0 when the server could not be reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** The request may or may not have landed, and sending it again is safe. */
  get passing() {
    return [0, 502, 503, 504].includes(this.status);
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{token?: string | null, body?: unknown, query?: Record<string, unknown>}} request
 *   A Blob is sent as it is, and any other body as JSON.
 * @returns {Promise<any>} JSON, or else a Blob.
 */
export async function call(method, path, { token, body, query } = {}) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const isFile = body instanceof Blob || /\/(archive|file)$/.test(path);
  let response;
  let answer;
  try {
    response = await fetch(`${path}?${new URLSearchParams({ lang, ...query })}`, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(isFile ? FILE_PATIENCE_MS : PATIENCE_MS),
    });
    const isJson =
      response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.blob());
  } catch {
    throw new Refused(say("error.unreachable"), 0);
  }
  if (response.ok) return answer;
  const told = typeof answer.detail === "string" ? answer.detail : null;
  throw new Refused(told ?? say("error.status", { status: response.status }), response.status);
}

/** Makes a request safe to repeat. Plain HTTP has no `crypto.randomUUID`. */
export function freshKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
