// @ts-check
// A table's page has nothing to show without Python, so it starts while the client still loads.

import { host } from "../../../browser/host.js";

if (!document.documentElement.dataset.unsupported) host.start();
