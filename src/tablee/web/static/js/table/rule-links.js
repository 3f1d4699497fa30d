// @ts-check
// Links from the table to a place on the rules page.

import { byId } from "../dom.js";
import { say } from "../i18n.js";

/** @param {HTMLAnchorElement} link @param {number | string} rule A number, or an anchor. */
export function pointAtRule(link, rule) {
  const page = /** @type {HTMLAnchorElement} */ (byId("rules"));
  link.href = `${page.pathname}#${typeof rule === "number" ? `rule-${rule}` : rule}`;
  link.target = page.target;
}

/** The same, with its words. @param {HTMLAnchorElement} link @param {number | string} rule */
export function ruleLink(link, rule) {
  pointAtRule(link, rule);
  link.textContent =
    typeof rule === "number" ? say("table.rule", { number: rule }) : say("table.its_rule");
  return link;
}
