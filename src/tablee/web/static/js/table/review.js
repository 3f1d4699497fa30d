// The coach's review: the winning chance over time, turning points, and playing on from a move.

import { button, byId, fill, html, seatMark, svg } from "../dom.js";
import { lang, say } from "../i18n.js";
import { showDrawer } from "./drawer.js";
import { playOnForm } from "./play-on.js";
import { startReplay } from "./replay.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [340, 170, 38, 12];
const DASHES = ["", "7 3", "2 3", "9 3 2 3", "12 5"];

const percent = new Intl.NumberFormat(lang, { style: "percent" });

/** For a mistake, show the position just before it. */
const stepOf = ({ step, cause }) => (cause === "mistake" ? Math.max(0, step - 1) : step);

function chart({ chances, turning_points: points, accounts }, seats, go) {
  const last = Math.max(chances.length - 1, 1);
  const x = (step) => LEFT + (step / last) * (WIDTH - LEFT - MARGIN);
  const y = (chance) => HEIGHT - MARGIN - chance * (HEIGHT - 2 * MARGIN);
  const gridLines = [0, 0.5, 1].map((chance) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(chance)}H${WIDTH - MARGIN}` }),
    svg("text", { x: LEFT - 4, y: y(chance) + 4, "text-anchor": "end" }, percent.format(chance)),
  ]);
  const curveOf = (seat) => chances.map((each, step) => `${x(step)},${y(each[seat])}`).join(" ");
  // With two sides, the areas below and above the curve take the sides' colours.
  const area = (seat, edge) => {
    const points = `${x(0)},${y(edge)} ${curveOf(seats[0])} ${x(last)},${y(edge)}`;
    return svg("polygon", { points, fill: accounts[seat].colour });
  };
  const areas = accounts.length === 2 && [area(seats[0], 0), area(1 - seats[0], 1)];
  const curves = seats.map((seat, index) =>
    svg("polyline", {
      points: curveOf(seat),
      stroke: accounts[seat].colour,
      "stroke-dasharray": DASHES[index % DASHES.length],
    }),
  );
  const marks = points.map((point, index) => {
    const { seat } = point;
    const step = stepOf(point);
    const transform = `translate(${x(step)} ${y(chances[step][seats.includes(seat) ? seat : seats[0]])})`;
    return svg(
      "g",
      { class: "point", transform },
      svg("circle", { r: 8 }),
      svg("text", { y: 4 }, index + 1),
    );
  });
  const cursor = svg("path", { class: "cursor" });
  const onclick = ({ clientX }) => {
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
  return { picture, moveTo: (step) => cursor.setAttribute("d", `M${x(step)} 0V${HEIGHT}`) };
}

function draw(table, review, replay, panel) {
  const { accounts, chances } = review;
  // With two sides one curve is enough, since the chances add up to 1.
  const seats = accounts.length === 2 ? [table.body.seat ?? 0] : [...accounts.keys()];
  const { picture, moveTo } = chart(review, seats, replay.go);
  const standing = html("p", { class: "now", "aria-live": "polite" });
  let current = 0;
  const follow = (step) => {
    current = step;
    moveTo(step);
    const names = [...accounts.keys()].map((seat) => [
      seatMark(seat, accounts[seat].colour),
      `${accounts[seat].name} ${percent.format(chances[step][seat])}`,
    ]);
    fill(
      standing,
      names.map((name) => html("span", {}, name)),
    );
    panel.querySelector("[data-play-on]").disabled =
      step === chances.length - 1 && Boolean(table.body.result);
  };
  const visit = (point) => {
    showDrawer(false);
    replay.go(stepOf(point));
  };
  const points = review.turning_points.map((point, index) =>
    button(
      [
        html("span", { class: "flag" }, index + 1),
        html("span", {}, point.title, html("small", {}, point.text)),
      ],
      () => visit(point),
      { "data-cause": point.cause },
    ),
  );
  fill(
    panel,
    html("h2", {}, say("review.chart")),
    html("small", {}, review.standing),
    picture,
    standing,
    button(say("ending.board"), () => showDrawer(false), { class: "narrow" }),
    html("h3", {}, say("review.turning_points")),
    points.length ? points : html("p", {}, say("review.no_turning_point")),
    html("h3", {}, say("review.accounts")),
    accounts.map(({ name, text }) => html("p", {}, html("b", {}, name), html("small", {}, text))),
    review.remarks.map((remark) => html("p", {}, remark)),
    html("h3", {}, say("review.play_on")),
    playOnForm(table, () => current),
  );
  table.addEventListener("step", ({ detail }) => panel.isConnected && follow(detail));
  follow(replay.step());
}

/** @param {import("./table.js").Table} table */
export async function startReview(table) {
  const waiting = html("p", { role: "status" }, say("review.working"));
  const panel = html(
    "section",
    { class: "review sheet", tabindex: 0, "aria-label": say("ending.review") },
    waiting,
  );
  // On a narrow screen the review covers the board, and each has a way to the other.
  const reopen = button(say("ending.review"), () => showDrawer(true), { class: "narrow" });
  const asking = new AbortController();
  table.signal.addEventListener("abort", () => asking.abort(), { signal: asking.signal });
  const replay = startReplay(table, () => {
    asking.abort();
    panel.remove();
  });
  byId("actions").querySelector(".replay").prepend(reopen);
  byId("side").append(panel);
  showDrawer(true);
  try {
    const review = await table.connection.request("GET", "/review", undefined, {}, asking.signal);
    draw(table, review, replay, panel);
  } catch (error) {
    waiting.textContent = error.message;
  }
}
