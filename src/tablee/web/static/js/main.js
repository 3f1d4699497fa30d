// @ts-check
// The entry point of a server's pages. The static site's is site/main.js.

import { mountPage } from "./page-lifetime.js";

mountPage();
