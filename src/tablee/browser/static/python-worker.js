// @ts-check
// The page's end of a worker that runs Python: start it, talk to it, and notice its death.

import { HostFailure, name } from "./site.js";

export class PythonWorker {
  /**
   * @param {string} script A file of this folder, which calls `serve`.
   * @param {string} role The worker's name in the browser's tools.
   * @param {import("./python.js").Runtime} runtime
   * @param {(message: any) => void} onMessage
   * @param {(failure: HostFailure) => void} onDeath Called once, and never after `stop`.
   */
  constructor(script, role, runtime, onMessage, onDeath) {
    const lock = `${name}:${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
    this.stopped = false;
    this.worker = new Worker(new URL(script, import.meta.url), { type: "module", name: role });
    /** @type {Promise<void>} Never settles if the worker dies first. */
    this.ready = new Promise((resolve) => {
      let heard = false;
      const die = (/** @type {HostFailure} */ failure) => {
        if (this.stopped) return;
        console.warn(`The ${role} worker stopped.`, failure.message);
        this.stop();
        onDeath(failure);
      };
      this.worker.onmessage = ({ data }) => {
        heard = true;
        if (this.stopped) return;
        if (data.type === "ready") resolve();
        else if (data.type === "died") die(new HostFailure(data.kind, data.cause));
        else if (data.type !== "locked") onMessage(data);
        else navigator.locks.request(lock, () => die(new HostFailure("crashed", "it was killed")));
      };
      this.worker.onerror = (event) => {
        event.preventDefault();
        // An event with no message means that the script did not arrive.
        die(new HostFailure(heard || event.message ? "crashed" : "download", event.message));
      };
    });
    this.worker.postMessage({ runtime, lock });
  }

  /** @param {object} message */
  send(message) {
    this.worker.postMessage(message);
  }

  stop() {
    this.stopped = true;
    this.worker.terminate();
  }
}
