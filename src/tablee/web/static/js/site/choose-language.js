// @ts-check
// The site's root page: go on to the home page in the visitor's language.

import { settings } from "../local-storage.js";

const links = [...document.querySelectorAll("a")];
const wanted = [settings.lang, ...navigator.languages, "en"].map((tag) => tag.split("-")[0]);
const [best] = wanted.flatMap((code) => links.filter((link) => link.lang === code));
location.replace(best.href + location.hash);
