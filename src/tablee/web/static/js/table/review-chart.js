// @ts-check
// The review's chart: each seat's winning chance through the game.

import { svg } from "../dom.js";
import { say } from "../i18n.js";
import { percent } from "./chance.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [340, 130, 38, 12];
const DASHES = ["", "7 3", "2 3", "9 3 2 3", "12 5", "1 5"];

/**
 * @param {{chances: number[][], accounts: {colour: string}[]}} review
 * @param {number} own The seat whose side it is read from.
 * @param {number[]} steps Those of the moments to number on its curve.
 * @param {(step: number) => unknown} go
 */
export function reviewChart({ chances, accounts }, own, steps, go) {
  // With two sides one curve is enough, since the chances add up to 1.
  const seats =
    accounts.length === 2 ? [own] : [own, ...[...accounts.keys()].filter((seat) => seat !== own)];
  const last = Math.max(chances.length - 1, 1);
  const x = (/** @type {number} */ step) => LEFT + (step / last) * (WIDTH - LEFT - MARGIN);
  const y = (/** @type {number} */ chance) => HEIGHT - MARGIN - chance * (HEIGHT - 2 * MARGIN);
  const gridLines = [0, 0.5, 1].map((chance) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(chance)}H${WIDTH - MARGIN}` }),
    svg("text", { x: LEFT - 4, y: y(chance) + 4, "text-anchor": "end" }, percent(chance, true)),
  ]);
  const curveOf = (/** @type {number} */ seat) =>
    chances.map((each, step) => `${x(step)},${y(each[seat])}`).join(" ");
  // With two sides, the areas below and above the curve take the sides' colours.
  /** @type {(seat: number, edge: number) => Element} */
  const area = (seat, edge) => {
    const points = `${x(0)},${y(edge)} ${curveOf(own)} ${x(last)},${y(edge)}`;
    return svg("polygon", { points, fill: accounts[seat].colour });
  };
  const areas = accounts.length === 2 && [area(own, 0), area(1 - own, 1)];
  const curves = seats.map((seat, index) =>
    svg("polyline", {
      points: curveOf(seat),
      stroke: accounts[seat].colour,
      "stroke-dasharray": DASHES[index % DASHES.length],
    }),
  );
  const marks = steps.map((step, index) => {
    const transform = `translate(${x(step)} ${y(chances[step][own])})`;
    return svg(
      "g",
      { class: "point", transform },
      svg("circle", { r: 8 }),
      svg("text", { y: 4 }, index + 1),
    );
  });
  const cursor = svg("path", { class: "cursor" });
  const onclick = (/** @type {MouseEvent} */ { clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    go(Math.round(((((clientX - left) / width) * WIDTH - LEFT) / (WIDTH - LEFT - MARGIN)) * last));
  };
  const named = { role: "img", "aria-label": say("review.chart") };
  const picture = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, onclick, ...named },
    areas,
    gridLines,
    cursor,
    curves,
    marks,
  );
  return {
    picture,
    moveTo: (/** @type {number} */ step) => cursor.setAttribute("d", `M${x(step)} 0V${HEIGHT}`),
  };
}
