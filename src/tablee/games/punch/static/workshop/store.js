// The maker's key, their documents on the server, and the drafts that this browser keeps.

import { isSite } from "/static/js/addresses.js";
import { call, randomKey } from "/static/js/api.js";
import { translator } from "/static/js/i18n.js";

export { read } from "../in-language.js";

const KEYS = "tablee.workshop.keys";
const DRAFT = "tablee.workshop.draft.";
const PATH = "/api/workshops/punch";
const MEGABYTE = 2 ** 20;

/** What the editors start from: the bundled things, the lists of the rules, and the limits. */
export const supplies = await call("GET", PATH, {
  // This module outlives the page that first loads it, so leaving that page must not stop it.
  signal: new AbortController().signal,
});
export const say = translator(supplies.words);

function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

/** @returns {boolean} False where the browser refuses. Null forgets. */
function retain(name, value) {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The key in use comes first. Those used before are kept, so that no workshop is lost. */
export let keys = isSite ? [] : (recall(KEYS) ?? []);

export function useKey(key) {
  keys = [key, ...keys.filter((other) => other !== key)];
  retain(KEYS, keys);
}

/** @returns {string} Made when it is first needed. */
export function myKey() {
  if (!keys.length) useKey(recall(KEYS)?.[0] ?? randomKey());
  return keys[0];
}

export const request = (method, path, body) => call(method, PATH + path, { token: myKey(), body });

/** @returns {Promise<{documents: object[], used_bytes: number}>} */
export const listing = async () =>
  keys.length ? request("GET", "/documents") : { documents: [], used_bytes: 0 };

/** Every saved document of a kind, whole. */
export async function mine(kind) {
  const listed = (await listing()).documents.filter((each) => each.kind === kind);
  return Promise.all(listed.map(({ id }) => request("GET", `/documents/${id}`)));
}

/** The house tables, with the weapons and kinds that the maker's own tables add. */
export async function allTables() {
  const all = [supplies.tables, ...(await mine("tables")).map((each) => each.content)];
  const merged = (field) => Object.assign({}, ...all.map((tables) => tables[field]));
  return { weapons: merged("weapons"), kinds: merged("kinds") };
}

export const megabytes = (bytes) => Math.ceil(bytes / MEGABYTE);

/** @param {File} file @returns {Promise<{kind: string, content: object, pictures_dropped?: boolean}>} */
export async function upload(file, answers = {}) {
  const most = supplies.files[/\.zip$/i.test(file.name) ? "workshop_bytes" : "upload_bytes"];
  if (file.size > most) throw new Error(say("file.large", { n: megabytes(most) }));
  const query = { name: file.name.slice(-200), ...answers };
  const token = isSite ? null : myKey();
  return call("POST", "/api/uploads/workshops/punch", { token, body: file, query });
}

export const draftOf = (id) => recall(DRAFT + id);
export const keepDraft = (id, draft) => retain(DRAFT + id, draft && { ...draft, key: myKey() });

/** What this browser has that the server does not have yet. */
export function drafts() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(DRAFT));
    return names.map(recall).filter((draft) => draft?.key === keys[0]);
  } catch {
    return [];
  }
}

/** A part of a file, with the defaults of its model. */
export const fresh = (part, fields) => ({ ...structuredClone(supplies.defaults[part]), ...fields });

/** @param {{id: string}[]} others */
export function freeId(stem, others) {
  let number = 1;
  while (others.some(({ id }) => id === `${stem}-${number}`)) number += 1;
  return `${stem}-${number}`;
}
