// @ts-check
// The part of the new-table dialog that says who sits where.

import { isSite } from "../addresses.js";
import { button, fill, html, seatMark, select } from "../dom.js";
import { say } from "../i18n.js";
import { fullTitle } from "../opponents.js";
import { partnersNote } from "../partners.js";

/** @typedef {import("./table-plan.js").Seating} Seating */

/**
 * @param {import("./table-plan.js").TablePlan} plan
 * @param {Element} lotRow The switch that draws the seats by lot.
 */
export function seatList(plan, lotRow) {
  const { bots, opponents } = plan.game;
  const people = isSite ? ["human"] : ["human", "open"];
  const choices = [
    ...people.map((kind) => [kind, say(`setup.${kind}`)]),
    ...bots.map((/** @type {{id: string}} */ { id }) => [
      `bot:${id}`,
      say("setup.bot", { name: fullTitle(opponents[`bot.${id}`]) }),
    ]),
  ];
  const [side, rows] = [html("span", { class: "side-taken" }), html("div")];
  const swap = button(say("setup.turn"), () => plan.rotate(), { "data-swap": true });
  const element = html(
    "details",
    { class: "seating", open: plan.intent === "friends" },
    html("summary", {}, say("setup.seats"), side),
    rows,
    swap,
    lotRow,
  );

  /** @param {Seating["seats"][0]} it @param {number} seat @param {Seating["seats"]} seats */
  const row = ({ role, colour, partners }, seat, seats) => {
    const onchange = (/** @type {any} */ { target }) => plan.setOccupant(seat, target.value);
    const team = partnersNote(partners.map((other) => seats[other].role));
    const name = html("span", {}, html("strong", {}, role), team, html("small", { class: "help" }));
    const list = select(choices, null, { onchange, name: `seat-${seat}` });
    return html("label", { class: "option seat" }, seatMark(seat, colour), name, list);
  };

  /** @type {Seating | undefined} */
  let drawn;
  const draw = () => {
    const { current, occupants } = plan;
    if (!current) return;
    if (current !== drawn) fill(rows, current.seats.map(row));
    drawn = current;
    const helps = rows.querySelectorAll(".help");
    rows.querySelectorAll("select").forEach((list, seat) => {
      const occupant = occupants[seat];
      const isFirstPerson = people.includes(occupant) && occupants.indexOf(occupant) === seat;
      list.value = occupant;
      helps[seat].textContent = isFirstPerson ? say(`setup.${occupant}_help`) : "";
    });
    for (const each of [swap, lotRow]) each.toggleAttribute("hidden", occupants.length < 2);
    const mine = current.seats.filter((_, seat) => occupants[seat] === "human");
    const isDrawn = plan.byLot && occupants.length > 1;
    const sentence = mine.length === 1 ? say("setup.you_play", mine[0]) : "";
    side.textContent = isDrawn ? say("setup.by_lot") : sentence;
  };
  return { element, draw };
}
