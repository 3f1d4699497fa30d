// HTTP requests to the server's API.

import { lang, say } from "./i18n.js";

const TIMEOUT_MS = 60_000;
const FILE_TIMEOUT_MS = 30 * 60_000;
const RETRY_MS = [250, 500, 1000, 2000, 4000];

/** @param {number} tries How many have failed so far. */
export const retryDelay = (tries) => RETRY_MS[Math.min(tries, RETRY_MS.length - 1)];

export class ApiError extends Error {
  /** @param {string} message @param {number} status 0 when the server could not be reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** No answer came back, so the request may or may not have been carried out. */
  get retryable() {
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
      signal: AbortSignal.timeout(isFile ? FILE_TIMEOUT_MS : TIMEOUT_MS),
    });
    const isJson =
      response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.blob());
  } catch {
    throw new ApiError(say("error.unreachable"), 0);
  }
  if (response.ok) return answer;
  const detail = typeof answer.detail === "string" ? answer.detail : null;
  throw new ApiError(detail ?? say("error.status", { status: response.status }), response.status);
}

/** An idempotency key or an id. `crypto.randomUUID` is missing on pages served by plain HTTP. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
