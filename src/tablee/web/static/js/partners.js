// @ts-check
// The line under a seat's name that says who is on its team.

import { html } from "./dom.js";
import { allOf, say } from "./i18n.js";

/** @param {string[]} names */
export const partnersNote = (names) =>
  names.length > 0 &&
  html("small", { class: "partners" }, say("setup.partners", { names: allOf(names) }));
