// @ts-check
// A winning chance as a percentage.

import { lang } from "../i18n.js";

/**
 * Only an exact 0 or 1 is shown as certain. Anything else that near is "<1%" or ">99%".
 * @param {number} chance @param {boolean} exact @param {number} [decimals]
 */
export function percent(chance, exact, decimals = 0) {
  const least = 0.01 / 10 ** decimals;
  const certain = exact && (chance === 0 || chance === 1);
  const shown = certain ? chance : Math.min(Math.max(chance, least), 1 - least);
  const sign = chance < shown ? "<" : chance > shown ? ">" : "";
  return sign + shown.toLocaleString(lang, { style: "percent", maximumFractionDigits: decimals });
}
