// Read a text of a mission or a character, which may be written in several languages.

import { lang } from "/static/js/i18n.js";

/** In the page's language, or else in English, or else in its first. @param {string | object | null} text */
export function read(text) {
  if (typeof text === "string") return text;
  return text?.[lang] || text?.en || (Object.values(text ?? {})[0] ?? "");
}
