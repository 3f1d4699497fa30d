// @ts-check
// The tables, their keys and their journals, in IndexedDB. Pages and workers both use it.

import { name } from "./site.js";

/**
 * @typedef {object} StoredTable
 * @property {string} id
 * @property {string} game
 * @property {string} host The digest of the host's token.
 * @property {string} setup
 * @property {number} length How many entries its journal has.
 * @property {number} changed
 * @property {number} botsDue When any tab may play for its bots, in seconds. 0 if none is to move.
 * @property {Record<string, unknown>} keys What opens its seats, as the client remembered it.
 *
 * @typedef {object} Append
 * @property {string} id
 * @property {number} after The length that the journal must have.
 * @property {string[]} entries
 * @property {Partial<StoredTable>} fields To set. A new table has its `setup` among them.
 */

/** Carries the id of each table that changes, to every other page and worker of this site. */
let channel = /** @type {BroadcastChannel | undefined} */ (undefined);
let connection = /** @type {Promise<IDBDatabase> | undefined} */ (undefined);

function notices() {
  channel ??= new BroadcastChannel(name);
  return channel;
}

/** @param {(id: string) => void} listener */
export function onChange(listener) {
  notices().addEventListener("message", ({ data }) => listener(data));
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("tables", { keyPath: "id" });
    request.result.createObjectStore("entries");
  };
  const database = await settled(request);
  database.onversionchange = () => database.close();
  return database;
}

/** A browser closes the connection when its data is cleared, and Safari at times for no reason. */
async function begin(/** @type {IDBTransactionMode} */ mode) {
  for (let tries = 0; ; tries++) {
    try {
      connection ??= connect();
      return (await connection).transaction(["tables", "entries"], mode, { durability: "strict" });
    } catch (fault) {
      connection = undefined;
      if (tries) throw fault;
    }
  }
}

/**
 * Resolves once the transaction is on disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: IDBObjectStore, entries: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const transaction = await begin(mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
  });
  const working = work(transaction.objectStore("tables"), transaction.objectStore("entries"));
  // A step that throws must not leave the earlier ones to be committed.
  const abort = () => {
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
  };
  working.catch(abort);
  // A page that is frozen for Back must not keep the database locked.
  addEventListener("pagehide", abort);
  try {
    return (await Promise.all([working, committed]))[0];
  } finally {
    removeEventListener("pagehide", abort);
  }
}

const entriesAfter = (/** @type {string} */ id, after = 0) =>
  IDBKeyRange.bound([id, after + 1], [id, Number.POSITIVE_INFINITY]);

/** @returns {Promise<StoredTable[]>} */
export const allTables = () => transact("readonly", (tables) => settled(tables.getAll()));

/** @param {string} id @returns {Promise<StoredTable | undefined>} */
export const table = (id) => transact("readonly", (tables) => settled(tables.get(id)));

/** One field of each of these tables that exists, by id. */
export const fieldOf = (/** @type {string} */ field, /** @type {string[]} */ ids) =>
  transact("readonly", async (tables) => {
    const found = await Promise.all(ids.map((id) => settled(tables.get(id))));
    return Object.fromEntries(found.filter(Boolean).map((it) => [it.id, it[field]]));
  });

/** @param {string} id @param {number} after @returns {Promise<string[] | undefined>} */
export const entries = (id, after) =>
  transact("readonly", async (tables, entries) =>
    (await settled(tables.count(id)))
      ? settled(entries.getAll(entriesAfter(id, after)))
      : undefined,
  );

/** All or none. False when another tab wrote to one of these journals first. */
export async function append(/** @type {Append[]} */ appends) {
  const won = await transact("readwrite", async (tables, entries) => {
    const found = await Promise.all(appends.map(({ id }) => settled(tables.get(id))));
    const fits = appends.every(({ fields, after }, index) =>
      fields.setup ? !found[index] : found[index]?.length === after,
    );
    if (!fits) return false;
    for (const [index, { id, after, fields, entries: texts }] of appends.entries()) {
      const length = after + texts.length;
      tables.put({ id, keys: {}, ...found[index], changed: Date.now(), ...fields, length });
      for (const [offset, text] of texts.entries()) entries.add(text, [id, after + offset + 1]);
    }
    return true;
  });
  if (won) for (const { id } of appends) notices().postMessage(id);
  return won;
}

/** @param {string} id @param {Record<string, unknown>} keys */
export async function remember(id, keys) {
  await transact("readwrite", async (tables) => {
    const found = await settled(tables.get(id));
    if (found) tables.put({ ...found, keys: { ...found.keys, ...keys } });
  });
  notices().postMessage(id);
}

/** @param {string} id */
export async function remove(id) {
  await transact("readwrite", async (tables, entries) => {
    tables.delete(id);
    entries.delete(entriesAfter(id));
  });
  notices().postMessage(id);
}

// Keys cross to Python and back as JSON text, in which null stays null.

/** @param {string} id */
export const keysAsJson = async (id) => JSON.stringify((await table(id))?.keys ?? {});

/** @param {string} id @param {string} keys */
export const rememberJson = (id, keys) => remember(id, JSON.parse(keys));
