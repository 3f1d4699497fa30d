// @ts-check
// Run jobs one at a time in a worker that is started on demand, and replaced when it dies.

import { PythonWorker } from "./python-worker.js";

const IDLE_MS = 5 * 60_000;
const TRIES = 2;

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {Uint8Array} call
 * @property {number} priority The lowest goes first.
 * @property {number} seconds After this long, it is taken to have hung.
 */

export class JobQueue {
  /**
   * @param {string} role
   * @param {import("./python.js").Runtime} runtime
   * @param {(id: number, answer: Uint8Array | undefined) => void} onDone No answer is a failure.
   */
  constructor(role, runtime, onDone) {
    this.role = role;
    this.runtime = runtime;
    this.onDone = onDone;
    /** @type {(Job & {tries: number})[]} */
    this.waiting = [];
    /** @type {Job & {tries: number} | undefined} */
    this.running = undefined;
    /** @type {PythonWorker | undefined} */
    this.worker = undefined;
    this.timer = 0;
  }

  /** @param {Job} job */
  add(job) {
    this.waiting.push({ ...job, tries: 0 });
    this.waiting.sort((one, other) => one.priority - other.priority);
    this.next();
  }

  /** Compiled code hears no signal, so a running job is stopped with its worker. */
  cancel(/** @type {number} */ id) {
    this.waiting = this.waiting.filter((job) => job.id !== id);
    if (this.running?.id !== id) return;
    this.stop();
    this.next();
  }

  stop() {
    clearTimeout(this.timer);
    this.worker?.stop();
    this.worker = this.running = undefined;
  }

  async next() {
    if (this.running) return;
    clearTimeout(this.timer);
    const job = this.waiting.shift();
    if (!job) {
      this.timer = setTimeout(() => this.stop(), IDLE_MS);
      return;
    }
    this.running = job;
    const done = (/** @type {{answer: Uint8Array}} */ { answer }) => this.finish(answer);
    this.worker ??= new PythonWorker("job-worker.js", this.role, this.runtime, done, () =>
      this.retry(),
    );
    const worker = this.worker;
    await worker.ready;
    if (worker.stopped) return;
    worker.send({ call: job.call });
    this.timer = setTimeout(() => this.retry(), job.seconds * 1000);
  }

  /** @param {Uint8Array} answer */
  finish(answer) {
    if (this.running) this.onDone(this.running.id, answer);
    this.running = undefined;
    this.next();
  }

  /** A phone that slept looks like a job that hung, so that too gets another try. */
  retry() {
    const job = this.running;
    this.stop();
    if (job && ++job.tries < TRIES) this.waiting.unshift(job);
    else if (job) this.onDone(job.id, undefined);
    this.next();
  }
}
