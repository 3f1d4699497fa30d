// @ts-check
// Get Python's archives, from the cache or the network, and report the progress.

import { HostFailure, name, root, version } from "./site.js";

const STALLED_MS = 45_000;

/** Without a cache (plain HTTP, or storage refused), the site still works online. */
async function openCache() {
  try {
    return await caches.open(`${name}:${version}`);
  } catch {
    return null;
  }
}

/** @param {URL} address @param {(bytes: number) => void} count */
async function fetchWhole(address, count, cache = /** @type {RequestCache} */ ("default")) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALLED_MS);
  try {
    const response = await fetch(address, { signal: stalled.signal, cache });
    if (!response.ok || !response.body) throw new Error(`${address} gave ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALLED_MS);
      chunks.push(read.value);
      count(read.value.length);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/** The checksum of gzip refuses a file that was cut short or damaged. */
async function decompressed(/** @type {Blob} */ packed) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/**
 * Each archive is cached as soon as it is whole, so a load that was cut resumes with the others.
 * @param {URL} address @param {Cache | null} cache @param {(bytes: number) => void} count
 */
async function archive(address, cache, count) {
  const packed = await fetchWhole(address, count);
  try {
    const content = await decompressed(packed);
    const keep = async () =>
      (await cache?.match(address)) ?? cache?.put(address, new Response(packed));
    // A full disk only costs the offline copy.
    await keep().catch(() => {});
    return content;
  } catch {
    await cache?.delete(address);
    return decompressed(await fetchWhole(address, () => {}, "reload"));
  }
}

/**
 * @param {(share: number) => void} report
 * @returns {Promise<import("./python.js").Runtime>}
 */
export async function downloadRuntime(report) {
  try {
    const listing = await fetchWhole(new URL("python.json", import.meta.url), () => {});
    const { loader, info, archives } = JSON.parse(await listing.text());
    const cache = await openCache();
    const total = Object.values(archives).reduce((sum, { size }) => sum + size, 0);
    let arrived = 0;
    const count = (/** @type {number} */ bytes) => {
      arrived += bytes;
      report(arrived / total);
    };
    const roles = Object.entries(archives).map(async ([role, { path, size }]) => {
      const address = new URL(path, root);
      const kept = await cache?.match(address).catch(() => {});
      const whole = kept && (await decompressed(await kept.blob()).catch(() => {}));
      if (whole) count(size);
      return [role, whole || (await archive(address, cache, count))];
    });
    // One failure waits for the others, or a retry would download them a second time.
    await Promise.allSettled(roles);
    const found = Object.fromEntries(await Promise.all(roles));
    return { loader: new URL(loader, root).href, info, archives: found };
  } catch (fault) {
    throw new HostFailure("download", fault);
  }
}
