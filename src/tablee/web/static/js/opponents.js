// @ts-check
// An opponent's title and emblem, as every page shows them.

import { assetUrl } from "./addresses.js";
import { html } from "./dom.js";
import { say } from "./i18n.js";

/** @typedef {{name: string, title: string, help: string, emblem: string}} Opponent */

/** The bots that every game has, for a player to beat in this order. */
export const LADDER = ["novice", "skilled", "master"];

/** @param {{emblem: string}} owner @param {number} size In pixels. */
export const emblem = (owner, size) =>
  html("img", { class: "emblem", src: assetUrl(owner.emblem), alt: "", width: size, height: size });

/** "Knight (Skilled)", or the plain name of one that has no title. @param {Opponent} opponent */
export const fullTitle = ({ name, title }) =>
  name === title ? name : say("setup.titled", { name, title });
