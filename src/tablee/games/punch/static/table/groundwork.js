// The GM's changes to the plan: NPCs, terrain, walls, doors, mines, and what the team knows.

import { button, html, select, svg } from "/static/js/dom.js";
import { line } from "./forms.js";

const NEXT_STATE = { open: "closed", closed: "locked", locked: "open" };
const LINES = ["wall", "window", "door"];

const labelled = (label, choices, chosen) => select(choices, chosen, { "aria-label": label });

/** @param {import("./kit.js").Kit} kit */
export const headings = ({ say, data }) =>
  data.facings.map((way) => [way, say("gm.facing", { way: say(`heading.${way}`) })]);

/** @param {import("./kit.js").Kit} kit */
export function addNpcs(kit) {
  const { say, data } = kit;
  const kinds = data.kinds.map(([id, name, arms]) => [id, arms ? `${name} (${arms})` : name]);
  const moods = [
    ["", say("gm.add.usual")],
    ...["unaware", "alert", "hidden"].map((state) => [state, say(`state.${state}`)]),
    ["captive", say("state.bound")],
  ];
  const kind = labelled(say("gm.add.kind"), kinds);
  const mood = labelled(say("gm.add.mood"), moods);
  const facing = labelled(say("gm.add.facing"), headings(kit), "w");
  const about = say("gm.add.name");
  const name = html("input", { placeholder: about, "aria-label": about, maxlength: 120 });
  kit.pointer.take({
    name: "add",
    hint: say("gm.add.hint"),
    controls: [html("div", { class: "controls" }, kind, mood, facing, name)],
    tap: (square) =>
      kit.command(line(["add", kind.value, square, facing.value, mood.value], name.value)),
  });
}

/** @param {import("./kit.js").Kit} kit @param {string} [work] The command's first words. */
export function workTheGround(kit, work = "paint obstacle") {
  const { say, data } = kit;
  const works = [
    ["reveal", say("gm.ground.reveal")],
    ...data.terrain.map((kind) => [
      `paint ${kind}`,
      say("gm.ground.paint", { terrain: say(`terrain.${kind}`) }),
    ]),
    ...LINES.map((kind) => [`build ${kind}`, say(`gm.ground.${kind}`)]),
    ...["breach", "mine", "doors"].map((verb) => [verb, say(`gm.ground.${verb}`)]),
  ];
  const choice = labelled(say("gm.ground.tool"), works, work);
  choice.addEventListener("change", () => workTheGround(kit, choice.value));
  const all = button(say("gm.ground.reveal_all"), () => kit.command("reveal all"));
  const controls = [html("div", { class: "controls" }, choice, work === "reveal" && all)];
  kit.pointer.take({ name: "ground", controls, ...gesture(kit, work) });
}

function gesture(kit, work) {
  const { say } = kit;
  if (work === "mine") {
    return { hint: say("gm.ground.square"), tap: (square) => kit.command(`mine ${square}`) };
  }
  if (work !== "doors") return twoEnds(kit, work);
  const tap = (_, target) => {
    const name = target.closest("[data-door]")?.dataset.door;
    const door = kit.view.battle.plan.doors.find(({ id }) => id === name);
    if (door) kit.command(`door ${door.id} ${NEXT_STATE[door.state]}`);
  };
  return { hint: say("gm.ground.on_door"), tap };
}

/** A line between two corners, or the zone that two squares span. */
function twoEnds(kit, work) {
  const corners = work.startsWith("build");
  const { cell } = kit.data;
  let first = null;
  const tap = (square) => {
    if (first) kit.command(`${work} ${first} ${square}`);
    first = first ? null : square;
  };
  const sketch = (square) => {
    if (!first) return [];
    const [from, to] = [first, square].map((end) => end.map((value) => value * cell));
    if (corners) return svg("path", { d: `M${from} ${to}` });
    const [x, y] = from.map((value, axis) => Math.min(value, to[axis]));
    const [width, height] = from.map((value, axis) => Math.abs(value - to[axis]) + cell);
    return svg("rect", { x, y, width, height });
  };
  return { hint: kit.say(corners ? "gm.ground.line" : "gm.ground.zone"), corners, tap, sketch };
}
