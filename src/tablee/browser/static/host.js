// @ts-check
// What the client talks to in place of a server: requests and sockets, answered by a worker.

import * as database from "./database.js";
import { downloadRuntime } from "./download.js";
import { JobQueue } from "./job-queue.js";
import { isReplaced, keepOffline } from "./offline.js";
import { PythonWorker } from "./python-worker.js";
import { HostFailure, name, version } from "./site.js";

export { HostFailure };

const MOST_DEATHS = 3;
const HEALTHY_MS = 30_000;
const DOWNLOAD_SHARE = 0.85;
const RETRY_MS = 15_000;
const ABNORMAL_CLOSURE = 1006;

const isSupported = () =>
  ["WebAssembly", "Worker", "DecompressionStream", "BroadcastChannel"].every(
    (feature) => /** @type {any} */ (globalThis)[feature],
  );

/** @template T @param {Promise<T>} access */
const stored = (access) =>
  access.catch((fault) => {
    throw new HostFailure("storage", fault);
  });

/** The part of a WebSocket that the client uses. */
class Socket {
  /** @param {Host} host @param {string} path @param {string} lang */
  constructor(host, path, lang) {
    const ignore = /** @type {(event?: any) => void} */ (() => {});
    this.onopen = this.onmessage = this.onclose = ignore;
    this.host = host;
    this.opening = { type: "listen", id: ++host.lastId, path, lang };
    host.sockets.set(this.opening.id, this);
    host.connected().then(
      () => host.sockets.has(this.opening.id) && this.onopen(),
      () => this.end(ABNORMAL_CLOSURE),
    );
  }

  /** @param {string} greeting */
  send(greeting) {
    if (this.host.sockets.has(this.opening.id))
      this.host.worker?.send({ ...this.opening, greeting });
  }

  close() {
    if (!this.host.sockets.delete(this.opening.id)) return;
    if (this.host.state === "ready")
      this.host.worker?.send({ type: "cancel", id: this.opening.id });
  }

  /** @param {number} code */
  end(code, reason = "") {
    if (this.host.sockets.delete(this.opening.id)) this.onclose({ code, reason });
  }
}

/** Sends `state`, `progress`, `tables`, `offline-ready` and `update`. */
class Host extends EventTarget {
  constructor() {
    super();
    this.name = name;
    /** @type {"idle" | "loading" | "ready" | "failed"} */
    this.state = "idle";
    this.progress = 0;
    /** @type {import("./site.js").FailureKind | null} */
    this.failure = null;
    /** Every file is cached. */
    this.offline = false;
    /** A newer version is cached, and the next page load will run it. */
    this.updated = false;
    this.lastId = 0;
    /** @type {Map<number, {resolve: (answer: any) => void, reject: (fault: unknown) => void}>} */
    this.requests = new Map();
    /** @type {Map<number, Socket>} */
    this.sockets = new Map();
    /** @type {Record<string, JobQueue>} */
    this.queues = {};
    /** @type {PythonWorker | undefined} */
    this.worker = undefined;
    /** @type {import("./python.js").Runtime | undefined} */
    this.runtime = undefined;
    /** @type {Promise<void> | undefined} */
    this.starting = undefined;
    this.keptOffline = false;
    this.wasCut = false;
    this.deaths = 0;
    this.retry = 0;
  }

  /** Load Python in the background. After a failure, it tries again. */
  start() {
    this.connected().catch(() => {});
  }

  /**
   * @param {string} method
   * @param {string} path As on a server.
   * @param {{token?: string | null, body?: unknown, query?: object, signal?: AbortSignal}} request
   * @returns {Promise<Response>}
   */
  async request(method, path, { token, body, query, signal } = {}) {
    const file = body instanceof Blob ? await body.arrayBuffer() : undefined;
    const content = new Uint8Array(file ?? new TextEncoder().encode(JSON.stringify(body) ?? ""));
    const search = String(new URLSearchParams(/** @type {any} */ (query)));
    do await this.connected();
    while (this.state !== "ready");
    signal?.throwIfAborted();
    const id = ++this.lastId;
    const answer = await new Promise((resolve, reject) => {
      this.requests.set(id, { resolve, reject });
      this.worker?.send({ type: "request", id, method, path, search, token: token ?? "", content });
      signal?.addEventListener("abort", () => {
        if (this.requests.has(id)) this.worker?.send({ type: "cancel", id });
        reject(signal.reason);
      });
    }).finally(() => this.requests.delete(id));
    return new Response(answer.status === 204 ? null : answer.content, answer);
  }

  /** @param {string} path @param {{lang: string}} query */
  socket(path, { lang }) {
    return new Socket(this, path, lang);
  }

  /** The stored tables, the latest first. */
  async tables() {
    const tables = await stored(database.allTables());
    return tables
      .map(({ id, game, keys, changed }) => ({ id, game, keys, changed }))
      .sort((one, other) => other.changed - one.changed);
  }

  /** @param {string} id */
  async keysOf(id) {
    return (await stored(database.table(id)))?.keys ?? {};
  }

  /** @param {string} id @param {Record<string, unknown>} keys */
  remember(id, keys) {
    return stored(database.remember(id, keys));
  }

  connected() {
    if (this.state === "idle" && isSupported()) {
      addEventListener("online", () => this.start());
      // Safari freezes the workers of a page that it keeps for Back. One that is frozen in a
      // transaction locks the database for every other page.
      addEventListener("pagehide", () => this.stopWorkers());
      addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
      try {
        database.onChange(() => this.dispatchEvent(new Event("tables")));
      } catch {
        // A browser that blocks storage may refuse the channel too. The first write says so.
      }
    }
    this.starting ??= this.load();
    return this.starting;
  }

  async load() {
    clearTimeout(this.retry);
    // Listeners may call `start`, which must find `starting` set.
    await null;
    this.enter("loading");
    try {
      if (!isSupported()) throw new HostFailure("unsupported");
      // Python never started, so reloading interrupts no game.
      if (this.wasCut && !this.keptOffline && (await isReplaced())) location.reload();
      this.runtime ??= await downloadRuntime((share) => this.report(share * DOWNLOAD_SHARE));
      await this.startWorker(this.runtime);
    } catch (fault) {
      this.deaths = 0;
      this.starting = undefined;
      const failure = fault instanceof HostFailure ? fault : new HostFailure("crashed", fault);
      this.wasCut = failure.kind === "download";
      if (this.wasCut) this.retry = setTimeout(() => this.start(), RETRY_MS);
      this.enter("failed", failure.kind);
      throw failure;
    }
    if (!this.keptOffline) keepOffline((cached) => this.noteCached(cached));
    this.keptOffline = true;
    this.report(1);
    this.enter("ready");
  }

  /** @param {import("./python.js").Runtime} runtime */
  async startWorker(runtime) {
    while (this.deaths < MOST_DEATHS) {
      const failure = await new Promise((resolve) => {
        const began = Date.now();
        const onDeath = (/** @type {HostFailure} */ cause) => {
          this.deaths =
            Date.now() - began > HEALTHY_MS && this.state === "ready" ? 1 : this.deaths + 1;
          if (this.state === "ready") this.restart();
          else resolve(cause);
        };
        const onMessage = (/** @type {any} */ message) => this.receive(message, runtime);
        this.worker = new PythonWorker("table-worker.js", "tables", runtime, onMessage, onDeath);
        this.worker.ready.then(resolve);
      });
      if (!failure) return;
      if (failure.kind !== "crashed") throw failure;
    }
    throw new HostFailure("crashed");
  }

  stopWorkers() {
    this.worker?.stop();
    for (const queue of Object.values(this.queues)) queue.stop();
    this.queues = {};
  }

  /** Every move that was shown is in the database, so a new worker has all that the old one had. */
  restart() {
    this.stopWorkers();
    this.state = "loading";
    this.starting = undefined;
    this.start();
    for (const { reject } of this.requests.values()) reject(new HostFailure("restarted"));
    for (const socket of [...this.sockets.values()]) socket.end(ABNORMAL_CLOSURE);
  }

  /** @param {any} message @param {import("./python.js").Runtime} runtime */
  receive(message, runtime) {
    const { type, id, queue } = message;
    if (type === "response") this.requests.get(id)?.resolve(message);
    else if (type === "push") this.sockets.get(id)?.onmessage({ data: message.text });
    else if (type === "close") this.sockets.get(id)?.end(message.code, message.reason);
    else if (type === "cancel-job") this.queues[queue]?.cancel(id);
    else if (type === "job") {
      this.queues[queue] ??= new JobQueue(queue, runtime, (id, answer) =>
        this.worker?.send({ type: "job-done", id, answer }),
      );
      this.queues[queue].add(message);
    }
  }

  /** @param {Host["state"]} state @param {Host["failure"]} failure */
  enter(state, failure = null) {
    this.state = state;
    this.failure = failure;
    this.dispatchEvent(new Event("state"));
  }

  /** @param {number} progress */
  report(progress) {
    this.progress = progress;
    this.dispatchEvent(new Event("progress"));
  }

  /** @param {string} cached The version that the service worker holds. */
  noteCached(cached) {
    const [wasOffline, wasUpdated] = [this.offline, this.updated];
    this.offline = true;
    this.updated = cached !== version;
    if (!wasOffline) this.dispatchEvent(new Event("offline-ready"));
    if (this.updated && !wasUpdated) this.dispatchEvent(new Event("update"));
  }
}

export const host = new Host();
