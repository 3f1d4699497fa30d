// @ts-check
// Receive a table's pushes on the transport's socket, and reconnect when it closes.

import { retryDelay, transport } from "./api.js";
import { pageSignal } from "./page-lifetime.js";

const REVOKED = 4401;
const GONE = 4404;

/**
 * @typedef {object} Subscriber
 * @property {() => number} since The latest version that the subscriber has.
 * @property {boolean} [shared] Several people read this screen.
 * @property {(body: any) => void} onPush
 * @property {(online: boolean) => void} onOnline
 * @property {(reason: "gone" | "revoked") => void} onEnd
 */

/** @param {string} id @param {string | null} token Null to watch. @param {Subscriber} subscriber */
export function subscribe(id, token, { since, shared, onPush, onOnline, onEnd }) {
  /** @type {import("./transport/server.js").Socket | undefined} */
  let current;
  let ended = false;
  let tries = 0;
  let retry = 0;

  const connect = () => {
    if (ended) return;
    clearTimeout(retry);
    const previous = current;
    const socket = transport.openSocket(`/api/tables/${id}/live`);
    const known = { layers: new Map(), view: null };
    current = socket;
    previous?.close();
    socket.onopen = () =>
      socket.send(JSON.stringify({ token, since: since(), changes: true, shared }));
    socket.onmessage = ({ data }) => {
      if (socket !== current) return;
      tries = 0;
      onOnline(true);
      onPush(applyChanges(JSON.parse(data), known));
    };
    socket.onclose = ({ code }) => {
      if (socket !== current) return;
      ended = code === REVOKED || code === GONE;
      if (ended) return onEnd(code === GONE ? "gone" : "revoked");
      onOnline(false);
      retry = setTimeout(connect, retryDelay(tries++));
    };
  };

  connect();
  transport.watchNetwork({ onLost: () => onOnline(false), onBack: connect });
  pageSignal.addEventListener("abort", () => {
    const last = current;
    [ended, current] = [true, undefined];
    last?.close();
  });
}

/**
 * A push holds only the layers, and the parts of the view, that changed. Fill in the rest.
 * @param {any} push @param {{layers: Map<string, string>, view: unknown}} known
 */
function applyChanges({ changes, ...body }, known) {
  for (const pane of body.scene?.panes ?? []) {
    for (const layer of pane.layers) {
      const key = `${pane.id}/${layer.id}`;
      layer.markup ??= known.layers.get(key);
      known.layers.set(key, layer.markup);
    }
  }
  if (changes) body.view = changes.reduce(withChange, known.view);
  known.view = body.view;
  return body;
}

/**
 * Returns a copy, since earlier bodies may still be waiting to be shown.
 * @param {any} whole @param {[(string | number)[], unknown]} change A path and its new value.
 * @returns {any}
 */
function withChange(whole, [[key, ...rest], value]) {
  if (key === undefined) return value;
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  copy[key] = withChange(whole[key], [rest, value]);
  return copy;
}
