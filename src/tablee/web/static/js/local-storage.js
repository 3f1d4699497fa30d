// What is kept in localStorage: each table's credentials, and the player's settings.

const TABLE_PREFIX = "tablee.table.";
const SETTINGS_KEY = "tablee.settings";
const DEFAULTS = { pace: 1, theme: "system", effects: true, sound: false, notify: false, name: "" };

/**
 * @typedef {object} Credentials
 * @property {string[]} tokens One for each seat played on this screen.
 * @property {string} [host]
 * @property {(string | null)[]} [invitations]
 * @property {string} [game]
 * @property {boolean} [record] The table was opened from a record.
 * @property {number} [opened]
 */

function read(name) {
  try {
    return JSON.parse(localStorage.getItem(name)) ?? {};
  } catch {
    return {};
  }
}

/** @returns {boolean} False where the browser refuses to store anything. */
function write(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id @returns {Credentials} */
export const loadCredentials = (id) => ({ tokens: [], ...read(TABLE_PREFIX + id) });

/** @param {string} id @param {Partial<Credentials>} credentials */
export const saveCredentials = (id, credentials) =>
  write(TABLE_PREFIX + id, { ...loadCredentials(id), ...credentials, opened: Date.now() });

/** @param {string} id */
export const deleteCredentials = (id) => localStorage.removeItem(TABLE_PREFIX + id);

/** @returns {(Credentials & {id: string})[]} The latest first. */
export function myTables() {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(TABLE_PREFIX))
      .map((name) => name.slice(TABLE_PREFIX.length))
      .map((id) => ({ ...loadCredentials(id), id }))
      .sort((one, other) => other.opened - one.opened);
  } catch {
    return [];
  }
}

/** Go to a table. If localStorage is blocked, the credentials go in the URL's fragment. */
export function openTable(id, credentials) {
  location.assign(
    saveCredentials(id, credentials) ? `/t/${id}` : `/t/${id}#${credentialsFragment(credentials)}`,
  );
}

/** @param {Partial<Credentials>} credentials */
export function credentialsFragment({ tokens = [], host }) {
  const seats = tokens.map((token) => ["seat", token]);
  return new URLSearchParams(host ? [...seats, ["host", host]] : seats).toString();
}

export const settings = { ...DEFAULTS, ...read(SETTINGS_KEY) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function saveSettings(changes) {
  write(SETTINGS_KEY, Object.assign(settings, changes));
}
