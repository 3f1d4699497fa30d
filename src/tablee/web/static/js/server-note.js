// @ts-check
// On the static site: the line that stands in for what needs a server, and says how to get one.

import { html } from "./dom.js";
import { say } from "./i18n.js";

export const serverNote = () =>
  html("p", { class: "aside" }, say("site.needs_server"), " ", html("code", {}, "make run"));
