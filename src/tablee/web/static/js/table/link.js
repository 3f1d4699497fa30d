// One viewer's line to a table: a socket that comes back by itself, and requests safe to repeat.

import { call, freshKey } from "../api.js";
import { lang } from "../words.js";

const REVOKED = 4401;
const GONE = 4404;
const RETRY_MS = [250, 500, 1000, 2000, 4000];
const TRIES = 8;
const SLEEP_MS = 15_000;

const retryDelay = (tries) => RETRY_MS[Math.min(tries, RETRY_MS.length - 1)];

/** Sends `body` (a CustomEvent with the table), `connection`, `revoked` and `gone`. */
export class Link extends EventTarget {
  /** @param {string} id @param {string | null} token Null to watch. */
  constructor(id, token) {
    super();
    this.path = `/api/tables/${id}`;
    this.token = token;
    this.seat = null;
    this.version = 0;
    this.online = true;
    this.tries = 0;
  }

  request(method, path, body, query) {
    return call(method, this.path + path, { token: this.token, body, query });
  }

  /** The whole table, with its latest log. */
  async fetch() {
    const body = await this.request("GET", "");
    this.seat = body.seat;
    this.version = body.version;
    return body;
  }

  play(move, decision) {
    return this.post("/moves", { move, decision });
  }

  command(command) {
    return this.post("/commands", { command, key: freshKey() });
  }

  chat(text, to) {
    return this.post("/chat", { text, to, key: freshKey() });
  }

  /** The server plays a repeated request once, so one that got no answer is sent again. */
  async post(path, body) {
    for (let tries = 0; ; tries++) {
      try {
        return this.receive(await this.request("POST", path, body, { since: this.version }));
      } catch (fault) {
        if (!fault.passing || tries === TRIES) throw fault;
        await new Promise((resolve) => setTimeout(resolve, retryDelay(tries)));
      }
    }
  }

  /** Answers and pushes overlap and race: keep what is new, once. */
  receive(body) {
    if (body.version < this.version) return;
    const reset = body.reset && body.version > this.version;
    const log = reset ? body.log : body.log.filter((line) => line.version > this.version);
    this.version = body.version;
    this.dispatchEvent(new CustomEvent("body", { detail: { ...body, log, reset } }));
  }

  listen() {
    this.connect();
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.setOnline(false));
    // After sleep a socket can look open and be dead. A clock that jumped gives it away.
    let awake = Date.now();
    setInterval(() => {
      if (Date.now() - awake > SLEEP_MS && !document.hidden) this.connect();
      if (!document.hidden) awake = Date.now();
    }, 1000);
  }

  connect() {
    if (this.ended) return;
    clearTimeout(this.retry);
    const previous = this.socket;
    const socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}${this.path}/live?lang=${lang}`,
    );
    const known = { layers: new Map(), view: null };
    this.socket = socket;
    previous?.close();
    socket.onopen = () =>
      socket.send(JSON.stringify({ token: this.token, since: this.version, changes: true }));
    socket.onmessage = ({ data }) => {
      if (socket !== this.socket) return;
      this.tries = 0;
      this.setOnline(true);
      this.receive(completed(JSON.parse(data), known));
    };
    socket.onclose = ({ code }) => {
      if (socket !== this.socket) return;
      this.ended = code === REVOKED || code === GONE;
      if (this.ended) {
        this.dispatchEvent(new Event(code === GONE ? "gone" : "revoked"));
        return;
      }
      this.setOnline(false);
      this.retry = setTimeout(() => this.connect(), retryDelay(this.tries++));
    };
  }

  setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.dispatchEvent(new Event("connection"));
  }
}

/** A socket sends only the layers, and the parts of the view, that have changed. */
function completed({ changes, ...body }, known) {
  for (const pane of body.scene?.panes ?? []) {
    for (const layer of pane.layers) {
      const key = `${pane.id}/${layer.id}`;
      layer.markup ??= known.layers.get(key);
      known.layers.set(key, layer.markup);
    }
  }
  if (changes) body.view = changes.reduce(changed, known.view);
  known.view = body.view;
  return body;
}

/** A copy, since earlier bodies may still be waiting to be shown. */
function changed(whole, [[key, ...rest], value]) {
  if (key === undefined) return value;
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  copy[key] = changed(whole[key], [rest, value]);
  return copy;
}
