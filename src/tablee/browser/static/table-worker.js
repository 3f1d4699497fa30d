// @ts-check
// The worker that runs the table service. `tablee.browser.table_worker` reads its messages.

import * as database from "./database.js";
import { serve } from "./python.js";

serve(async (python) => {
  const { start } = python.pyimport("tablee.browser.table_worker");
  const receive = start(database, (/** @type {object} */ message) => postMessage(message));
  database.onChange((table) => receive({ type: "changed", table }));
  return receive;
});
