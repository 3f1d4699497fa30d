// @ts-check
// The part of the new-table dialog where an opponent is chosen by its emblem.

import { fill, html, icon } from "../dom.js";
import { say } from "../i18n.js";
import { emblem } from "../opponents.js";
import { countOf, tallyText } from "../outcomes.js";
import { ChoiceRow } from "./choice-row.js";
import { ladderOf } from "./records.js";
import { isBot } from "./table-plan.js";

/** @typedef {import("../outcomes.js").Outcome} Outcome */

/** The level after the hardest that was beaten. @param {string[]} ladder @param {Outcome[]} outcomes */
export function levelToBeat(ladder, outcomes) {
  const beaten = ladder.findLastIndex((key) => countOf(outcomes, key, "won"));
  return nameIn(ladder[Math.min(beaten + 1, ladder.length - 1)]);
}

/** `novice`, of `bot.novice`. @param {string} key */
const nameIn = (key) => key.slice(key.indexOf(".") + 1);

/**
 * @param {import("./table-plan.js").TablePlan} plan
 * @param {Outcome[]} outcomes
 * @param {(values: Record<string, string>) => void} setOptions
 */
export function opponentPicker(plan, outcomes, setOptions) {
  const { game } = plan;
  const levelled = () =>
    game.variants.find((/** @type {any} */ it) => it.levels && plan.variants.includes(it.id));
  const choose = (/** @type {string} */ key) =>
    levelled() ? setOptions({ [levelled().levels]: nameIn(key) }) : plan.setBot(nameIn(key));
  const [main, more] = [new ChoiceRow("opponent", choose), new ChoiceRow("opponent", choose)];
  more.element.classList.add("lesser");
  const [heading, about] = [html("h3"), html("p", { class: "about-choice", role: "status" })];
  const element = html("div", {}, heading, main.element, more.element, about);

  /** @param {string} id @param {number} size */
  const choice = (id, size) => {
    const { name, title } = game.opponents[id];
    const beaten = countOf(outcomes, id, "won") > 0;
    const laurel = { class: "beaten", role: "img", "aria-label": say("record.beaten") };
    const content = [
      emblem(game.opponents[id], size),
      html("span", {}, title, name !== title && html("small", {}, name)),
      beaten && html("span", laurel, icon("laurel")),
    ];
    return { id, content };
  };

  const draw = () => {
    const [variant, bots] = [levelled(), plan.occupants.filter(isBot)];
    const ladder = ladderOf(game, variant);
    const others = Object.keys(variant ? {} : game.opponents).filter(
      (key) => key.startsWith("bot.") && !ladder.includes(key),
    );
    const seated = variant
      ? [`${variant.levels}.${plan.values[variant.levels]}`]
      : [...new Set(bots.map((bot) => bot.replace(":", ".")))];
    element.toggleAttribute("hidden", !seated.length);
    const isOne = variant || (bots.length === 1 && plan.kind !== "watch");
    heading.textContent = say(isOne ? "setup.opponent" : "setup.bots");
    const [large, small] = [ladder.map((it) => choice(it, 76)), others.map((it) => choice(it, 28))];
    main.show(heading.textContent, large, seated);
    more.show(say("setup.other_bots"), small, seated);
    const tally = seated.length === 1 && tallyText(outcomes, seated[0]);
    fill(
      about,
      seated.length === 1 ? game.opponents[seated[0]].help : say("setup.mixed_bots"),
      tally && [" ", html("strong", {}, say("record.yours", { tally }))],
    );
  };
  return { element, draw };
}
