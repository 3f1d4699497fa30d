// Tools for everyone: point at a square, measure a distance, read the key.

import { openDialog } from "/static/js/dialogs.js";
import { html, svg } from "/static/js/dom.js";
import { lang } from "/static/js/i18n.js";

const GROUNDS = ["obstacle", "cover", "hiding", "shelter", "vantage", "water", "block"];
const MASKS = ["move", "run"];
const STATES = ["unaware", "alert", "hidden", "exposed", "jammed", "bound", "bot"];

const numberFormat = new Intl.NumberFormat(lang, { maximumFractionDigits: 1 });

/** @param {import("./context.js").ToolContext} context */
export function point(context) {
  const tap = (square) => {
    context.pointer.deactivate();
    context.command(`point ${square}`);
  };
  context.pointer.activate({ name: "point", hint: context.say("tools.point"), tap });
}

/** @param {import("./context.js").ToolContext} context */
export function measure(context) {
  let ends = [];
  const tap = (square) => {
    ends = ends.length === 1 ? [...ends, square] : [square];
    context.pointer.setHint(
      ends.length === 2 ? distance(context, ...ends) : context.say("tools.measure"),
    );
  };
  const sketch = (square) => {
    if (!ends.length) return [];
    const [from, to = square] = ends;
    const [x, y] = context.centre(to);
    const text = svg("text", { class: "lettered", y: -26 }, distance(context, from, to));
    return [
      svg("path", { d: `M${context.centre(from)} ${x},${y}` }),
      svg("g", { transform: `translate(${x} ${y})` }, text),
    ];
  };
  context.pointer.activate({ name: "measure", hint: context.say("tools.measure"), tap, sketch });
}

/** Adjacent squares show no range band, because their band does not depend on the distance. */
function distance({ say, data, view }, from, to) {
  const squares = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const metres = Number((squares * view.battle.plan.scale).toFixed(6));
  const band = Object.keys(data.ranges).find((name) => metres < data.ranges[name]) ?? "beyond";
  const length = say("tools.metres", { n: numberFormat.format(metres) });
  return squares < 2 ? length : `${length} · ${say(`band.${band}`)}`;
}

/** @param {import("./context.js").ToolContext} context */
export function showKey({ say, view }) {
  const tile = (attributes) => svg("rect", { width: 40, height: 40, ...attributes });
  const sign = (name, scale = 1) =>
    svg("use", { href: `#punch-${name}`, transform: `translate(20 20) scale(${scale})` });
  const window = [8, 4].map((width) =>
    svg("path", {
      d: "M0 20h40",
      stroke: width > 4 ? "#1d1f16" : "#a9e2f0",
      "stroke-width": width,
    }),
  );
  const entries = [
    ...MASKS.map((name) => [tile({ class: "reach-sample", "data-verb": name }), `key.${name}`]),
    [tile({ fill: "url(#punch-watched)" }), "key.watched"],
    ...GROUNDS.map((name) => [tile({ fill: `url(#punch-ground-${name})` }), `key.${name}`]),
    [window, "key.window"],
    [sign("mine"), "key.mine"],
    [tile({ fill: "url(#punch-fog)" }), "key.fog"],
    ...STATES.map((name) => [sign(`state-${name}`, 1.8), `state.${name}`]),
  ];
  const item = ([drawing, key]) => {
    const ground = tile({ fill: "url(#punch-ground-open)" });
    const swatch = svg("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, ground, drawing);
    return html("li", {}, swatch, say(key));
  };
  openDialog(
    say("tools.key"),
    html("p", {}, say("tools.scale", { n: numberFormat.format(view.battle.plan.scale) })),
    html("ul", { class: "key" }, entries.map(item)),
  );
}
