// What this browser remembers: the keys to its tables, and the player's settings.

const TABLE = "tablee.table.";
const SETTINGS = "tablee.settings";
const DEFAULTS = { pace: 1, theme: "system", effects: true, sound: false, notify: false, name: "" };

/**
 * @typedef {object} Keys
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

/** @param {string} id @returns {Keys} */
export const keysOf = (id) => ({ tokens: [], ...read(TABLE + id) });

/** @param {string} id @param {Partial<Keys>} keys */
export const remember = (id, keys) =>
  write(TABLE + id, { ...keysOf(id), ...keys, opened: Date.now() });

/** @param {string} id */
export const forget = (id) => localStorage.removeItem(TABLE + id);

/** @returns {(Keys & {id: string})[]} The latest first. */
export function myTables() {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(TABLE))
      .map((name) => name.slice(TABLE.length))
      .map((id) => ({ ...keysOf(id), id }))
      .sort((one, other) => other.opened - one.opened);
  } catch {
    return [];
  }
}

/** Go to a table. Where nothing can be stored, its keys travel in the fragment. */
export function openTable(id, keys) {
  location.assign(remember(id, keys) ? `/t/${id}` : `/t/${id}#${keysFragment(keys)}`);
}

/** @param {Partial<Keys>} keys */
export function keysFragment({ tokens = [], host }) {
  const seats = tokens.map((token) => ["seat", token]);
  return new URLSearchParams(host ? [...seats, ["host", host]] : seats).toString();
}

export const settings = { ...DEFAULTS, ...read(SETTINGS) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function keepSettings(changes) {
  write(SETTINGS, Object.assign(settings, changes));
}
