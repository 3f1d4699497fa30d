// Read a text of a mission or a character, which may be written in several languages.

import { lang } from "/static/js/i18n.js";

/**
 * The text in the page's language, else in English, else in its first language.
 * @param {string | object | null} text
 */
export function localize(text) {
  if (typeof text === "string") return text;
  return text?.[lang] || text?.en || (Object.values(text ?? {})[0] ?? "");
}
