// @ts-check
// Links to a game's lessons.

import { lessonPage } from "./addresses.js";
import { html } from "./dom.js";
import { say } from "./i18n.js";

/** @typedef {{id: string, title: string | null}} Lesson */

/** @param {string} game @param {Lesson} lesson @param {Record<string, unknown>} attributes */
export const lessonLink = (game, { id, title }, attributes = {}) =>
  html("a", { href: lessonPage(game, id), ...attributes }, title ?? say("lesson.first"));

/** The lessons that teach these variants. @param {Lesson[]} lessons @param {string[]} variants */
export const lessonsFor = (lessons, variants) => lessons.filter(({ id }) => variants.includes(id));
