// @ts-check
// The static site's transport: the service in a web worker, with credentials in IndexedDB.
// It exports the same functions as server.js, which documents them.

import { host } from "../../../browser/host.js";
import { ApiError } from "../api-error.js";
import { lang, say } from "../i18n.js";
import { pageSignal } from "../page-lifetime.js";
import { waitUntilReady } from "../site/host-status.js";

const INSUFFICIENT_STORAGE = 507;

/** @typedef {typeof import("./server.js")} Transport */

/** @returns {never} */
function storageError() {
  throw new ApiError(say("site.storage"), INSUFFICIENT_STORAGE);
}

/** @type {Transport["send"]} */
export async function send(method, path, { background, signal, ...request }) {
  const isRead = method === "GET";
  for (let tries = 0; ; tries++) {
    await waitUntilReady(background ? undefined : signal);
    signal?.throwIfAborted();
    try {
      // Leaving a page cancels its hint or review, but never a write that is under way.
      return await host.request(method, path, { ...request, signal: isRead ? signal : undefined });
    } catch {
      // The worker died. A read is sent again here; the caller knows whether a write may be.
      if (!isRead || tries > 0) throw new ApiError(say("site.interrupted"), 0);
    }
  }
}

/** @type {Transport["openSocket"]} */
export const openSocket = (path) => host.socket(path, { lang });

/** The workers need no network. @type {Transport["watchNetwork"]} */
export function watchNetwork() {}

/** @type {Transport["loadCredentials"]} */
export const loadCredentials = async (id) => ({
  tokens: [],
  ...(await host.keysOf(id).catch(storageError)),
});

/** @type {Transport["saveCredentials"]} */
export function saveCredentials(id, credentials) {
  // Not asked before there is a game to keep, because Firefox shows a prompt.
  if (credentials.opened === undefined) navigator.storage?.persist?.().catch(() => {});
  return host.remember(id, { ...credentials, opened: Date.now() }).then(
    () => true,
    () => false,
  );
}

/** Deleting a table deletes its credentials with it. @type {Transport["forgetTable"]} */
export async function forgetTable() {}

/** @type {Transport["listTables"]} */
export async function listTables() {
  const tables = await host.tables().catch(storageError);
  // A table has no credentials if its page was closed while it was made, before any move.
  return tables
    .filter(({ keys }) => keys?.host)
    .map(({ id, game, keys, changed }) => ({
      tokens: [],
      opened: changed,
      ...keys,
      id,
      game,
      changed,
    }))
    .sort((one, other) => other.opened - one.opened);
}

/** @type {Transport["watchTables"]} */
export function watchTables(listener) {
  host.addEventListener("tables", listener, { signal: pageSignal });
}
