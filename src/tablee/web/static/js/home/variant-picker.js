// @ts-check
// The head of the new-table dialog: a game's modes or boxes, and the number of players.

import { fill, html, svg } from "../dom.js";
import { fetchArt, insertArt } from "../game-art.js";
import { say } from "../i18n.js";
import { lessonLink, lessonsFor } from "../lesson-links.js";
import { emblem } from "../opponents.js";
import { ChoiceRow } from "./choice-row.js";

const PIECE_BOX = "-50 -50 100 100";

/** @typedef {import("./table-plan.js").TablePlan} TablePlan */
/** @typedef {{id: string, label: string, help: string, art: string | null, emblem: string, options: object}} Variant */

/** @param {Variant} variant */
function picture(variant) {
  if (!variant.art) return variant.emblem && emblem(variant, 76);
  const piece = svg("use", { href: `#${variant.art}` });
  return svg("svg", { class: "emblem", viewBox: PIECE_BOX, "aria-hidden": "true" }, piece);
}

/** @param {TablePlan} plan @param {(variant: Variant) => void} choose */
export function variantPicker(plan, choose) {
  const { game } = plan;
  /** @type {Variant[]} */
  const variants = game.variants;
  const choices = variants.map((it) => ({ id: it.id, content: [picture(it), it.label] }));
  const row = new ChoiceRow("variant", (id) => choose(variants.filter((it) => it.id === id)[0]));
  const about = html("p", { class: "about-choice" });
  const holder = svg("svg", { class: "unseen", "aria-hidden": "true" });
  // The dialog works without its pictures, so it neither waits for them nor fails with them.
  if (game.art && variants.some(({ art }) => art))
    fetchArt(game.art).then((art) => insertArt(art, holder), console.warn);
  const draw = () => {
    row.show(say("setup.variants"), choices, plan.variants);
    const [only, ...others] = variants.filter(({ id }) => plan.variants.includes(id));
    fill(
      about,
      only && !others.length ? only.help : say("setup.mixed"),
      lessonsFor(game.lessons, plan.variants).map((lesson) => [" ", lessonLink(game.name, lesson)]),
    );
  };
  return { element: html("div", { hidden: !variants.length }, holder, row.element, about), draw };
}

/** @param {TablePlan} plan */
export function countPicker(plan) {
  const row = new ChoiceRow("count", (count) => plan.setCount(Number(count)));
  const label = html("h3");
  const element = html("div", { class: "count" }, label, row.element);
  const draw = () => {
    const counts = (plan.seatings ?? []).map(({ seats }) => String(seats.length));
    const choices = counts.map((id) => ({ id, content: id }));
    // A game master has a seat, and is not a player.
    label.textContent = say(plan.current?.master === null ? "setup.players" : "setup.count");
    row.show(label.textContent, choices, [String(plan.occupants.length)]);
    element.toggleAttribute("hidden", counts.length < 2);
  };
  return { element, draw };
}
