// @ts-check
// The opponents of the game that is on the table, and a choice among its levels.

import { html, select } from "../dom.js";
import { say } from "../i18n.js";
import { emblem, fullTitle, LADDER } from "../opponents.js";

/** @typedef {import("../opponents.js").Opponent} Opponent */

/** @type {Record<string, Opponent>} */
let opponents = {};

/** @param {Record<string, Opponent>} ofThisGame */
export function setOpponents(ofThisGame) {
  opponents = ofThisGame;
}

/** A record may name a bot that is not installed here. @param {string} key @returns {Opponent} */
export function opponentOf(key) {
  const name = key.slice(key.indexOf(".") + 1);
  return opponents[key] ?? { name, title: name, help: "", emblem: "/static/emblems/bot.svg" };
}

/** @param {string} name */
export const botOf = (name) => opponentOf(`bot.${name}`);

/** The inside of a button that leads to a game. @param {string} label @param {Opponent} opponent */
export const challenge = (label, opponent) => [
  emblem(opponent, 40),
  html("span", {}, label, html("small", {}, say("setup.versus", { title: fullTitle(opponent) }))),
];

export function levelSelect(chosen = "skilled") {
  /** @type {[string, string][]} */
  const levels = LADDER.map((bot) => [bot, fullTitle(botOf(bot))]);
  return select(levels, LADDER.includes(chosen) ? chosen : "skilled");
}
