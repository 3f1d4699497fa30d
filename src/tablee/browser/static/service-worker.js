// @ts-check
// Serve the site from a cache. The builder puts `self.release` before this text.
//
// No listed file ever changes at its address, so a new version can take over at once: an open page
// goes on asking for its own version's files, which are kept until no page can need them.

const worker = /** @type {any} */ (self);
const { version, files } = /** @type {{version: string, files: string[]}} */ (worker.release);
const root = new URL(worker.registration.scope);
const prefix = `tablee:${root.pathname}:`;
const AT_ONCE = 6;
const TRIES = 3;

/** @param {string} path */
const addressOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), root).href;

/** This site's caches, of every version. */
async function ownCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(prefix) && !name.includes("/", prefix.length));
}

/** @param {string} address */
async function stored(address) {
  const current = await caches.match(address, { cacheName: prefix + version });
  if (current) return current;
  for (const cacheName of await ownCaches()) {
    const found = await caches.match(address, { cacheName });
    if (found) return found;
  }
}

/** A page cannot be given a response that was redirected, so the body is wrapped again. */
async function download(/** @type {string} */ address) {
  for (let tries = 1; ; tries++) {
    try {
      const response = await fetch(address);
      if (!response.ok) throw new Error(`${address} gave ${response.status}`);
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return new Response(await response.blob(), { headers });
    } catch (fault) {
      if (tries === TRIES) throw fault;
      await new Promise((resolve) => setTimeout(resolve, 1000 * tries));
    }
  }
}

/** What an earlier try or an earlier version has fetched is not fetched again. */
async function install() {
  const cache = await caches.open(prefix + version);
  const waiting = files.map(addressOf);
  const work = async () => {
    for (let address = waiting.pop(); address; address = waiting.pop()) {
      if (await cache.match(address)) continue;
      await cache.put(address, (await stored(address)) ?? (await download(address)));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await worker.skipWaiting();
}

/** The address of this version's copy of a page, under any of the names that hosts give it. */
function pageAt(/** @type {string} */ path) {
  const names = path === "" || path.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`];
  const copy = names.map((name) => `v/${version}/pages/${name}`).find((it) => files.includes(it));
  return copy && addressOf(copy);
}

/** @param {Request} request @param {string} address */
async function respond(request, address) {
  const found =
    request.cache === "reload" && request.mode !== "navigate"
      ? null
      : await stored(address).catch(() => {});
  return found ?? fetch(request);
}

/** @param {string} running The version of the page that asks. */
async function removeOldVersions(running) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = pages.filter((/** @type {{url: string}} */ page) => page.url.startsWith(root.href));
  const { installing, waiting } = worker.registration;
  if (running !== version || open.length > 1 || installing || waiting) return;
  for (const name of await ownCaches()) if (name !== prefix + version) await caches.delete(name);
}

/** A browser may empty a cache and keep the worker, so the files are checked at each visit. */
async function answerPage(/** @type {any} */ { source, data }) {
  const cache = await caches.open(prefix + version);
  if ((await cache.keys()).length < files.length) await install();
  source.postMessage({ version });
  await removeOldVersions(data.version);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(answerPage(event));
worker.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const ours = origin === root.origin && pathname.startsWith(root.pathname);
  if (!ours || event.request.method !== "GET") return;
  const path = pathname.slice(root.pathname.length);
  const address = /^(v|python)\//.test(path) ? origin + pathname : pageAt(path);
  if (address) event.respondWith(respond(event.request, address));
};
