// Translate keys into the page's language.

import { pageData } from "./dom.js";

export const lang = document.documentElement.lang;

const plurals = new Intl.PluralRules(lang);

/**
 * @param {Record<string, string | Record<string, string>>} entries
 * @returns {(key: string, values?: Record<string, unknown>) => string} A plural is chosen by `n`.
 */
export function translator(entries) {
  return (key, values = {}) => {
    const entry = entries[key] ?? key;
    const text =
      typeof entry === "string" ? entry : (entry[plurals.select(values.n)] ?? entry.other);
    return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  };
}

export const say = translator(pageData("words"));

/** Join items as "A, B and C". Our English is British. @param {string[]} items */
export const allOf = (items) => new Intl.ListFormat(lang === "en" ? "en-GB" : lang).format(items);
