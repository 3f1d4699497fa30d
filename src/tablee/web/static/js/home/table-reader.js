// @ts-check
// Read this browser's tables for the home page: each once, until it may have changed.

import { call, transport } from "../api.js";

/** @typedef {(table: {id: string, tokens: string[], changed?: number}) => Promise<any>} Read */

/** @returns {Read} */
export function tableReader() {
  /** @type {Map<string, {changed?: number, body: Promise<any>}>} */
  const readings = new Map();
  // A server does not say which tables have changed.
  transport.watchTables(() => {
    for (const [id, { changed }] of readings) if (!changed) readings.delete(id);
  });
  return ({ id, tokens, changed }) => {
    const last = readings.get(id);
    if (last && last.changed === changed) return last.body;
    const body = call("GET", `/api/tables/${id}`, { token: tokens[0], background: true });
    readings.set(id, { changed, body });
    return body;
  };
}
