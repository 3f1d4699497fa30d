// @ts-check
// Install the service worker, and hear from it which version is wholly cached.

import { root, version } from "./site.js";

const CHECK_MS = 60 * 60_000;

/** @param {(cached: string) => void} onCached */
export function keepOffline(onCached) {
  let workers = /** @type {ServiceWorkerContainer} */ ({});
  const ask = () => workers.controller?.postMessage({ version });
  const register = async () => {
    try {
      const registration = await workers.register(new URL("service-worker.js", root));
      registration.active?.postMessage({ version });
      if (registration.active) await registration.update();
    } catch {
      // With no network, or no room, the next try is below.
    }
  };
  try {
    workers = navigator.serviceWorker;
    workers.onmessage = ({ data }) => onCached(data.version);
  } catch {
    // Plain HTTP has no service worker, and a browser may refuse one. The site works online.
    return;
  }
  workers.addEventListener("controllerchange", ask);
  addEventListener("online", register);
  setInterval(register, CHECK_MS);
  ask();
  register();
}

/** Whether the host now publishes another version, and so no longer has this one's files. */
export async function isReplaced() {
  try {
    const response = await fetch(new URL("service-worker.js", root), { cache: "no-store" });
    const published = /"version": "(\w+)"/.exec(await response.text())?.[1];
    return published !== undefined && published !== version;
  } catch {
    return false;
  }
}
