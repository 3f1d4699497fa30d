// @ts-check
// The worker that runs the table service. `tablee.browser.table_worker` reads its messages.

import * as database from "./database.js";
import { serve } from "./python.js";

/**
 * Pyodide never wakes a coroutine whose promise is rejected with an error that has no stack, as a
 * browser's own errors may be. @param {(...given: any[]) => unknown} operation
 */
const withPlainErrors =
  (operation) =>
  async (/** @type {unknown[]} */ ...given) => {
    try {
      return await operation(...given);
    } catch (/** @type {any} */ fault) {
      throw Object.assign(new Error(fault?.message), { name: String(fault?.name) });
    }
  };

const store = Object.fromEntries(
  Object.entries(database).map(([name, operation]) => [name, withPlainErrors(operation)]),
);

serve(async (python) => {
  const { start } = python.pyimport("tablee.browser.table_worker");
  const receive = start(store, (/** @type {object} */ message) => postMessage(message));
  database.onChange((table) => receive({ type: "changed", table }));
  return receive;
});
