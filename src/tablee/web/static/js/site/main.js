// @ts-check
// The entry point of the static site's pages.

// Every page's module is loaded now: a browser never retries an import that failed offline.
import "../home/page.js";
import "../print.js";
import "../table/lesson.js";
import "../table/page.js";
import { host } from "../../../browser/host.js";
import { useTransport } from "../api.js";
import * as workers from "../transport/workers.js";
import { startRouter } from "./router.js";

// load-errors.js has already told the visitor if the browser is too old.
if (!document.documentElement.dataset.unsupported) {
  useTransport(workers);
  startRouter();
  host.start();
}
