// One viewer's connection to a table: requests that are retried, and updates without duplicates.

import { call, randomKey, retryDelay } from "../api.js";
import { pageSignal } from "../page-lifetime.js";
import { subscribe } from "../socket.js";

const TRIES = 8;

/** Sends `body` (a CustomEvent with the table), `connection`, `revoked` and `gone`. */
export class Connection extends EventTarget {
  /** @param {string} id @param {string | null} token Null to watch. */
  constructor(id, token) {
    super();
    this.id = id;
    this.signal = pageSignal;
    this.path = `/api/tables/${id}`;
    this.token = token;
    this.seat = null;
    this.version = 0;
    this.online = true;
    /** Several people read this screen, so the service keeps their secrets out of the scene. */
    this.shared = false;
  }

  request(method, path, body, query, signal = this.signal) {
    const asked = this.shared ? { ...query, shared: true } : query;
    return call(method, this.path + path, { token: this.token, body, query: asked, signal });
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
    return this.post("/commands", { command, key: randomKey() });
  }

  chat(text, to) {
    return this.post("/chat", { text, to, key: randomKey() });
  }

  /** The server plays a repeated request once, so one that got no answer is sent again. */
  async post(path, body) {
    for (let tries = 0; ; tries++) {
      try {
        return this.receive(await this.request("POST", path, body, { since: this.version }));
      } catch (error) {
        if (!error.retryable || tries === TRIES) throw error;
        await new Promise((resolve) => setTimeout(resolve, retryDelay(tries)));
      }
    }
  }

  /** An update can arrive both as an answer and as a push, in any order: drop what is not new. */
  receive(body) {
    if (body.version < this.version) return;
    const reset = body.reset && body.version > this.version;
    const log = reset ? body.log : body.log.filter((line) => line.version > this.version);
    this.version = body.version;
    this.dispatchEvent(new CustomEvent("body", { detail: { ...body, log, reset } }));
  }

  /** Start receiving the table's pushes. */
  listen() {
    subscribe(this.id, this.token, {
      since: () => this.version,
      shared: this.shared,
      onPush: (body) => this.receive(body),
      onOnline: (online) => this.setOnline(online),
      onEnd: (reason) => this.dispatchEvent(new Event(reason)),
    });
  }

  setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.dispatchEvent(new Event("connection"));
  }
}
