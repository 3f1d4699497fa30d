// Tools for everyone: point at a square, measure a distance, read the key.

import { openDialog } from "/static/js/dialogs.js";
import { html, svg } from "/static/js/dom.js";
import { lang } from "/static/js/i18n.js";

const GROUNDS = ["obstacle", "cover", "hiding", "shelter", "vantage", "water", "block"];
const MASKS = ["move", "run"];
const STATES = ["unaware", "alert", "hidden", "exposed", "jammed", "bound", "bot"];

const figures = new Intl.NumberFormat(lang, { maximumFractionDigits: 1 });

/** @param {import("./kit.js").Kit} kit */
export function point(kit) {
  const tap = (square) => {
    kit.pointer.putDown();
    kit.command(`point ${square}`);
  };
  kit.pointer.take({ name: "point", hint: kit.say("tools.point"), tap });
}

/** @param {import("./kit.js").Kit} kit */
export function measure(kit) {
  let ends = [];
  const tap = (square) => {
    ends = ends.length === 1 ? [...ends, square] : [square];
    kit.pointer.tell(ends.length === 2 ? distance(kit, ...ends) : kit.say("tools.measure"));
  };
  const sketch = (square) => {
    if (!ends.length) return [];
    const [from, to = square] = ends;
    const [x, y] = kit.centre(to);
    const text = svg("text", { class: "lettered", y: -26 }, distance(kit, from, to));
    return [
      svg("path", { d: `M${kit.centre(from)} ${x},${y}` }),
      svg("g", { transform: `translate(${x} ${y})` }, text),
    ];
  };
  kit.pointer.take({ name: "measure", hint: kit.say("tools.measure"), tap, sketch });
}

/** Between neighbours no band is named: it is not the distance that settles theirs. */
function distance({ say, data, view }, from, to) {
  const squares = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const metres = Number((squares * view.battle.plan.scale).toFixed(6));
  const band = Object.keys(data.ranges).find((name) => metres < data.ranges[name]) ?? "beyond";
  const length = say("tools.metres", { n: figures.format(metres) });
  return squares < 2 ? length : `${length} · ${say(`band.${band}`)}`;
}

/** @param {import("./kit.js").Kit} kit */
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
    html("p", {}, say("tools.scale", { n: figures.format(view.battle.plan.scale) })),
    html("ul", { class: "key" }, entries.map(item)),
  );
}
